// [sprite NAME]: frames, drawn from fragments in an atlas. core/sprite.c is the reader.
//
// The table starts with the numbers that the enum below names. Then come:
//
//     animations   each is its ticks, or 0 if it plays once; then a frame and its ticks for each
//                  step, with 0 for the ticks of the last
//     frames       each has room for the most pieces, and a piece with no shape ends it early. A
//                  list of the atlas's rectangles would take less heap, but deflates worse.
#include "packer/art/grid.h"
#include "packer/art/texture.h"
#include "packer/sprite/animations.h"
#include "packer/sprite/atlas.h"
#include "packer/sprite/own_cut.h"

#include <string.h>

enum {
    TABLE_WIDTH = 1, // of a frame, or 0 if the sprite is never mirrored
    TABLE_PIECES,    // the most in a frame
    TABLE_FRAMES,    // where they start
};

// A piece's shape is twice its width, plus one if it is mirrored.
enum { PIECE_LEFT, PIECE_TOP, PIECE_HEIGHT, PIECE_Y, PIECE_SHAPE, PIECE_X, PIECE_VALUES };

enum { DEFAULT_PIECES = 4, MAX_FRAMES = ASEPRITE_MAX_FRAMES };

typedef struct {
    Texture texture;
    int width, height; // of a frame
    int frame_count;
    Cut *cut;
    GPtrArray *animations;

    // Where the frames were, to draw the sheet again.
    Rectangle sheet;
    Grid grid;
    Aseprite *aseprite; // or NULL
} Sprite;

// Reading

static bool refuse_keys(const Asset *asset, const char *const *keys, const char *reason,
                        Diagnostics *diagnostics) {
    for (; *keys != NULL; keys++) {
        if (section_find(asset->section, *keys) != NULL) {
            return diagnostics_error(diagnostics, asset_location(asset, *keys),
                                     "'%s' is of no use here: %s", *keys, reason);
        }
    }
    return true;
}

static GPtrArray *read_aseprite_frames(Asset *asset, const char *path, Diagnostics *diagnostics) {
    Sprite *sprite = asset->state;
    sprite->aseprite = aseprite_read(path, diagnostics);
    g_autofree char *sheet_path =
        sprite->aseprite != NULL ? aseprite_find_sheet(sprite->aseprite, path, diagnostics) : NULL;
    g_autoptr(Picture) sheet = texture_read_picture(sheet_path, diagnostics);
    if (sheet == NULL) {
        return NULL;
    }
    const char *only = section_text(asset->section, "only", "");
    if (!aseprite_keep_only(sprite->aseprite, only)) {
        diagnostics_error(diagnostics, asset_location(asset, "only"),
                          "no frame's name, less its number, starts with '%s'", only);
        return NULL;
    }
    sprite->sheet = picture_bounds(sheet);
    g_autoptr(GPtrArray) frames = pictures_new();
    int64_t pixels = 0;
    for (guint i = 0; i < sprite->aseprite->frames->len; i++) {
        const AsepriteFrame *frame = &g_array_index(sprite->aseprite->frames, AsepriteFrame, i);
        Rectangle area = frame->area;
        pixels += (int64_t)frame->width * frame->height;
        if (area.x + area.width > sheet->width || area.y + area.height > sheet->height) {
            diagnostics_error(diagnostics, location_of_file(path),
                              "frame %u lies outside %s, which is %dx%d; export both again", i,
                              sheet_path, sheet->width, sheet->height);
            return NULL;
        }
        if (pixels > PICTURE_MAX_PIXELS) {
            diagnostics_error(diagnostics, location_of_file(path),
                              "the frames pass the limit of %d pixels in all", PICTURE_MAX_PIXELS);
            return NULL;
        }
        sprite->width = MAX(sprite->width, frame->width);
        sprite->height = MAX(sprite->height, frame->height);
        g_ptr_array_add(frames, aseprite_frame_picture(frame, sheet));
    }
    return g_steal_pointer(&frames);
}

static GPtrArray *read_grid_frames(Asset *asset, const char *path, Diagnostics *diagnostics) {
    Sprite *sprite = asset->state;
    Grid *grid = &sprite->grid;
    g_autoptr(Picture) sheet = texture_read_picture(path, diagnostics);
    if (sheet == NULL ||
        !refuse_keys(asset, (const char *[]){"only", NULL}, "only JSON names frames",
                     diagnostics) ||
        !grid_read(grid, asset, "frame", sheet, MAX_FRAMES, diagnostics)) {
        return NULL;
    }
    if (grid_leaves_pixels_out(grid, sheet)) {
        diagnostics_error(diagnostics, asset_location(asset, "frame"),
                          "the sheet is %dx%d, which frames of %dx%d do not divide", sheet->width,
                          sheet->height, grid->width, grid->height);
        return NULL;
    }
    sprite->sheet = picture_bounds(sheet);
    sprite->width = grid->width;
    sprite->height = grid->height;
    GPtrArray *frames = pictures_new();
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        g_ptr_array_add(frames, picture_crop(sheet, grid_cell(grid, i)));
    }
    return frames;
}

static bool read_own_cut(Asset *asset, const char *path, Diagnostics *diagnostics) {
    Sprite *sprite = asset->state;
    if (section_find(asset->section, "frame") == NULL) {
        return diagnostics_error(diagnostics, asset->section->location,
                                 "[sprite %s] needs the size of a frame, as in 'frame = 16x24'",
                                 asset->name);
    }
    g_autoptr(Picture) sheet = texture_read_picture(path, diagnostics);
    if (sheet == NULL ||
        !refuse_keys(asset, (const char *[]){GRID_KEYS, "pieces", "only", NULL},
                     "the sprite lists its own pieces", diagnostics) ||
        !section_size(asset->section, "frame", PICTURE_MAX_SIDE, &sprite->width, &sprite->height,
                      diagnostics)) {
        return false;
    }
    sprite->cut = own_cut_read(asset, sheet, (Rectangle){0, 0, sprite->width, sprite->height},
                               &sprite->frame_count, diagnostics);
    sprite->grid = (Grid){.width = sprite->width, .height = sprite->height, .columns = 1};
    sprite->sheet = (Rectangle){0, 0, sprite->width, sprite->height * sprite->frame_count};
    return sprite->cut != NULL;
}

static bool read_and_cut(Asset *asset, const char *path, bool may_mirror,
                         Diagnostics *diagnostics) {
    Sprite *sprite = asset->state;
    g_autoptr(GBytes) content = files_read(path, diagnostics);
    if (content == NULL) {
        return false;
    }
    int most_pieces = DEFAULT_PIECES;
    bool is_json = kind_has_extension(path, ".json") || aseprite_recognise(content);
    if (!section_integer(asset->section, "pieces", 1, CUT_MAX_PIECES, &most_pieces, diagnostics) ||
        (is_json && !asset->inspecting &&
         !refuse_keys(asset, (const char *[]){GRID_KEYS, "frame", NULL},
                      "the JSON gives the frames", diagnostics))) {
        return false;
    }
    g_autoptr(GPtrArray) frames = is_json ? read_aseprite_frames(asset, path, diagnostics)
                                          : read_grid_frames(asset, path, diagnostics);
    if (frames == NULL) {
        return false;
    }
    sprite->frame_count = (int)frames->len;
    sprite->cut = cutter_cut(frames, most_pieces, may_mirror);
    return true;
}

static bool sprite_read(Asset *asset, Diagnostics *diagnostics) {
    Sprite *sprite = asset->state = g_new0(Sprite, 1);
    bool *mirrored = &sprite->texture.mirrored;
    *mirrored = true;
    if (!texture_read_settings(asset, TEXTURE_PNG, diagnostics) ||
        !section_boolean(asset->section, "mirror", mirrored, diagnostics)) {
        return false;
    }
    g_autofree char *path = asset_file(asset, diagnostics);
    if (path != NULL && kind_has_extension(path, ".ase .aseprite")) {
        return diagnostics_error(diagnostics, location_of_file(path),
                                 "this is Aseprite's own file; use its Export Sprite Sheet, with "
                                 "JSON data, and name the JSON");
    }
    if (path == NULL ||
        !(own_cut_is_given(asset) ? read_own_cut(asset, path, diagnostics)
                                  : read_and_cut(asset, path, *mirrored, diagnostics))) {
        return false;
    }
    for (guint i = 0; i < sprite->cut->pieces->len; i++) {
        *mirrored |= g_array_index(sprite->cut->pieces, Piece, i).mirrored;
    }
    sprite->animations = animations_read(asset, sprite->aseprite, sprite->frame_count, diagnostics);
    return sprite->animations != NULL;
}

// Converting

static void put_animation(Asset *asset, const Animation *animation) {
    Texture *texture = asset->state;
    g_autofree char *length = g_strconcat(animation->symbol, "_TICKS", NULL);
    asset_define(asset, animation->symbol,
                 texture_put(texture, animation->once ? 0 : animation->ticks));
    asset_define(asset, length, animation->ticks);
    for (guint i = 0; i < animation->steps->len; i++) {
        AnimationStep step = g_array_index(animation->steps, AnimationStep, i);
        texture_put(texture, step.frame);
        texture_put(texture, i + 1 < animation->steps->len ? step.ticks : 0);
    }
}

static void put_piece(Texture *texture, Piece piece, Rectangle place) {
    int scale = texture->scale;
    texture_put(texture, (place.x + piece.part.x) * scale);
    texture_put(texture, (place.y + piece.part.y) * scale);
    texture_put(texture, piece.part.height * scale);
    texture_put(texture, piece.y * scale);
    texture_put(texture, 2 * piece.part.width * scale + piece.mirrored);
    texture_put(texture, piece.x * scale);
}

static int most_pieces(const GArray *pieces) {
    int most = 0;
    for (guint i = 0, first = 0; i < pieces->len; i++) {
        if (g_array_index(pieces, Piece, i).frame != g_array_index(pieces, Piece, first).frame) {
            first = i;
        }
        most = MAX(most, (int)(i - first) + 1);
    }
    return most;
}

static void put_frames(Sprite *sprite) {
    Texture *texture = &sprite->texture;
    g_autofree Rectangle *places = g_new(Rectangle, sprite->cut->fragments->len + 1);
    texture->picture = atlas_pack(sprite->cut->fragments, places);
    const GArray *pieces = sprite->cut->pieces;
    int most = most_pieces(pieces);
    texture_set(texture, TABLE_PIECES, most);
    texture_set(texture, TABLE_FRAMES, (int)texture->table->len + 1);
    for (int slot = 0, next = 0; slot < sprite->frame_count * most; slot++) {
        if (next < (int)pieces->len && g_array_index(pieces, Piece, next).frame == slot / most) {
            Piece piece = g_array_index(pieces, Piece, next++);
            put_piece(texture, piece, places[piece.fragment]);
        } else {
            put_piece(texture, (Piece){0}, (Rectangle){0});
        }
    }
}

// The blank cells that end a sheet can be drawn, but are not counted.
static int counted_frames(const Sprite *sprite) {
    const GArray *pieces = sprite->cut->pieces;
    return sprite->aseprite != NULL || pieces->len == 0
               ? sprite->frame_count
               : g_array_index(pieces, Piece, pieces->len - 1).frame + 1;
}

static bool sprite_convert(Asset *asset, Diagnostics *diagnostics) {
    Sprite *sprite = asset->state;
    Texture *texture = &sprite->texture;
    asset_define(asset, "width", sprite->width * texture->scale);
    asset_define(asset, "height", sprite->height * texture->scale);
    asset_define(asset, "frames", counted_frames(sprite));
    g_array_set_size(texture->table, TABLE_FRAMES);
    texture_set(texture, TABLE_WIDTH, texture->mirrored ? sprite->width * texture->scale : 0);
    for (guint i = 0; i < sprite->animations->len; i++) {
        put_animation(asset, sprite->animations->pdata[i]);
    }
    put_frames(sprite);
    return texture_convert(asset, diagnostics);
}

static void sprite_free_state(void *state) {
    Sprite *sprite = state;
    texture_clear(&sprite->texture);
    cut_free(sprite->cut);
    g_clear_pointer(&sprite->animations, g_ptr_array_unref);
    aseprite_free(sprite->aseprite);
    g_free(sprite);
}

// Inspecting

static bool sprite_recognise(const char *path, GBytes *content) {
    return aseprite_recognise(content) || kind_has_extension(path, ".ase .aseprite");
}

// Returns the number of draws.
static int draw_frame(Picture *target, const Picture *atlas, const GArray *table, int frame) {
    int most = g_array_index(table, int, TABLE_PIECES);
    int first = g_array_index(table, int, TABLE_FRAMES) + PIECE_VALUES * most * frame;
    const int *piece = &g_array_index(table, int, first);
    int draws = 0;
    for (; draws < most && piece[PIECE_SHAPE] != 0; draws++, piece += PIECE_VALUES) {
        Rectangle area = {piece[PIECE_LEFT], piece[PIECE_TOP], piece[PIECE_SHAPE] / 2,
                          piece[PIECE_HEIGHT]};
        g_autoptr(Picture) part = picture_crop(atlas, area);
        g_autoptr(Picture) turned = picture_flip(part, piece[PIECE_SHAPE] % 2, false, false);
        picture_draw(target, turned, piece[PIECE_X], piece[PIECE_Y]);
    }
    return draws;
}

static Rectangle scaled(Rectangle area, int scale) {
    return (Rectangle){area.x * scale, area.y * scale, area.width * scale, area.height * scale};
}

// Draws a frame at its place in the sheet, and returns the number of draws.
static int place_frame(const Sprite *sprite, Picture *sheet, const Picture *atlas,
                       const GArray *table, int number) {
    int scale = sprite->texture.scale;
    AsepriteFrame frame = {.width = sprite->width, .height = sprite->height};
    if (sprite->aseprite != NULL) {
        frame = g_array_index(sprite->aseprite->frames, AsepriteFrame, number);
    } else {
        frame.area = grid_cell(&sprite->grid, number);
    }
    g_autoptr(Picture) picture = picture_new(frame.width * scale, frame.height * scale);
    int draws = draw_frame(picture, atlas, table, number);
    frame.area = scaled(frame.area, scale);
    frame.x *= scale;
    frame.y *= scale;
    aseprite_place_frame(&frame, picture, sheet);
    return draws;
}

static json_t *describe_animations(const GPtrArray *animations) {
    json_t *list = json_array();
    for (guint i = 0; i < animations->len; i++) {
        const Animation *animation = animations->pdata[i];
        json_array_append_new(list, json_pack("{ss si si}", "name", animation->symbol, "steps",
                                              animation->steps->len, "ticks", animation->ticks));
    }
    return list;
}

static bool sprite_inspect(Asset *asset, Inspection *inspection, Diagnostics *diagnostics) {
    const Sprite *sprite = asset->state;
    int scale = sprite->texture.scale;
    Rectangle bounds = scaled(sprite->sheet, scale);
    if (!picture_size_allowed(bounds.width, bounds.height)) {
        return diagnostics_error(diagnostics, asset->section->location,
                                 "the sheet would be %dx%d, too large to draw", bounds.width,
                                 bounds.height);
    }
    g_autoptr(GArray) table = NULL;
    g_autoptr(Picture) atlas = texture_unpack(asset, &table);
    inspection->picture = picture_new(bounds.width, bounds.height);
    int frames = 0;
    for (int i = 0; i < sprite->frame_count; i++) {
        frames += place_frame(sprite, inspection->picture, atlas, table, i) > 0 ||
                  sprite->aseprite != NULL;
    }
    json_object_update_new(inspection->facts,
                           json_pack("{si si si si si si si sf so}", "width", sprite->width * scale,
                                     "height", sprite->height * scale, "colours",
                                     sprite->texture.colours, "frames", frames, "fragments",
                                     sprite->cut->fragments->len, "fragment_pixels",
                                     cut_fragment_pixels(sprite->cut) * scale * scale,
                                     "atlas_pixels", atlas->width * atlas->height, "draws",
                                     (double)sprite->cut->pieces->len / MAX(frames, 1),
                                     "animations", describe_animations(sprite->animations)));
    return true;
}

const Kind kind_sprite = {
    .name = "sprite",
    .keys = (const char *const[]){TEXTURE_KEYS, GRID_KEYS, ANIMATION_KEYS, OWN_CUT_KEYS, "frame",
                                  "pieces", "mirror", "only", NULL},
    .read = sprite_read,
    .convert = sprite_convert,
    .free_state = sprite_free_state,
    .reduction = "colours",
    .reduce = texture_reduce,
    .recognise = sprite_recognise,
    .inspect = sprite_inspect,
};
