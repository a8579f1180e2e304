// Neither square nor a power of two.
#define SCROLL_TILE_WIDTH 12
#define SCROLL_TILE_HEIGHT 7
