// javax.microedition.lcdui.Image.
#include "emulator/api/graphics.h"
#include "formats/png.h"

#define IMAGE "javax/microedition/lcdui/Image"

static void clear_image(Object *object) {
    surface_free(((Image *)object)->surface);
}

const ObjectType API_IMAGE = {"an image", sizeof(Image), clear_image, true};

// A pixel takes the least power of two of bits that holds the screen's depth.
static Image *new_image(Machine *machine, int width, int height) {
    int bits = 1;
    while (bits < machine->profile->bits_per_pixel) {
        bits *= 2;
    }
    char label[sizeof((Object){0}).label];
    g_snprintf(label, sizeof label, "an image of %dx%d", width, height);
    int64_t pixels = MIN((int64_t)width * height, INT64_MAX / 64);
    Image *image = machine_new(machine, &API_IMAGE, (pixels * bits + 7) / 8, label);
    image->surface = surface_new(width, height, 0xffffff);
    return image;
}

static void create_blank(Call *call) {
    int width = call_int(call, 0);
    int height = call_int(call, 1);
    if (width <= 0 || height <= 0) {
        machine_throw(call->machine, ILLEGAL_ARGUMENT, "an image cannot be %dx%d", width, height);
    }
    Image *image = new_image(call->machine, width, height);
    image->is_mutable = true;
    call_return(call, image);
}

static Picture *decode(const void *data, size_t size) {
    g_autoptr(Diagnostics) ignored = diagnostics_new();
    return png_file_decode(data, size, "image", ignored);
}

static void create_from_png(Call *call) {
    Machine *machine = call->machine;
    int size = call_int(call, 2);
    const void *data = call_elements(call, 0, call_int(call, 1), size, 1);
    int limit = machine->profile->max_png;
    if (limit > 0 && size > limit && machine_has_fault(machine, "maxPngSize")) {
        machine_throw(machine, ILLEGAL_ARGUMENT,
                      "a PNG of %d bytes is over the %d of %s (maxPngSize)", size, limit,
                      machine->profile->id);
    }
    g_autoptr(Picture) picture = decode(data, size);
    if (picture == NULL) {
        machine_throw(machine, ILLEGAL_ARGUMENT, "the %d bytes are not a sound PNG", size);
    }
    Image *image = new_image(machine, picture->width, picture->height);
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        bool visible = picture->pixels[i] >> 24 >= 128;
        image->surface->pixels[i] = visible ? picture->pixels[i] & 0xffffff : IMAGE_TRANSPARENT;
        image->has_transparency |= !visible;
    }
    call_return(call, image);
}

static void get_graphics(Call *call) {
    Image *image = call_object(call, 0, &API_IMAGE);
    if (!image->is_mutable) {
        machine_throw(call->machine, ILLEGAL_STATE, "an image from a PNG cannot be drawn into");
    }
    call_return(call, graphics_new(call->machine, image));
}

static void get_width(Call *call) {
    call->result = ((const Image *)call_object(call, 0, &API_IMAGE))->surface->width;
}

static void get_height(Call *call) {
    call->result = ((const Image *)call_object(call, 0, &API_IMAGE))->surface->height;
}

static const ApiRow ROWS[] = {
    {IMAGE " createImage (II)L" IMAGE ";", create_blank},
    {IMAGE " createImage ([BII)L" IMAGE ";", create_from_png},
    {IMAGE " getGraphics ()Ljavax/microedition/lcdui/Graphics;", get_graphics},
    {IMAGE " getWidth ()I", get_width},
    {IMAGE " getHeight ()I", get_height},
    {0},
};

const ApiTable api_images_table = {.rows = ROWS};
