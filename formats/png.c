#include "formats/png.h"

#include "base/files.h"

#include <png.h>
#include <string.h>

// All that a long jump out of libpng must not lose.
typedef struct {
    const uint8_t *data;
    size_t left;
    Picture *picture;
    char *failure;
} Decoder;

static void fail(png_structp png, png_const_charp message) {
    Decoder *decoder = png_get_error_ptr(png);
    if (decoder->failure == NULL) {
        decoder->failure = g_strdup_printf("this PNG is damaged: %s", message);
    }
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png G_GNUC_UNUSED, png_const_charp message G_GNUC_UNUSED) {
}

static void take_bytes(png_structp png, png_bytep target, size_t count) {
    Decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->left) {
        png_error(png, "the file ends too early");
    }
    memcpy(target, decoder->data, count);
    decoder->data += count;
    decoder->left -= count;
}

// Asks for bytes in the order blue, green, red, alpha. Returns the number of passes.
static int ask_for_words(png_structp png, png_infop info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_set_bgr(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    return passes;
}

static void decode(Decoder *decoder, png_structp png, png_infop info) {
    png_set_read_fn(png, decoder, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles are of no use here, and can inflate to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    // Left alone, a damaged tRNS chunk would silently make the picture opaque.
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(png, info);
    uint32_t width = png_get_image_width(png, info);
    uint32_t height = png_get_image_height(png, info);
    if (!picture_size_allowed(width, height)) {
        decoder->failure =
            g_strdup_printf("the picture is %ux%u; the limit is %d pixels a side and %d in all",
                            width, height, PICTURE_MAX_SIDE, PICTURE_MAX_PIXELS);
        return;
    }
    Picture *picture = decoder->picture = picture_new((int)width, (int)height);
    for (int passes = ask_for_words(png, info); passes > 0; passes--) {
        for (int y = 0; y < picture->height; y++) {
            png_read_row(png, (png_bytep)picture_at(picture, 0, y), NULL);
        }
    }
    png_read_end(png, NULL);
    for (uint32_t i = 0; i < width * height; i++) {
        picture->pixels[i] = GUINT32_FROM_LE(picture->pixels[i]);
    }
}

static void decode_guarded(Decoder *decoder) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (setjmp(png_jmpbuf(png)) == 0) {
        decode(decoder, png, info);
    }
    png_destroy_read_struct(&png, &info, NULL);
}

bool png_file_recognise(const void *data, size_t size) {
    return size >= 4 && memcmp(data, "\x89PNG", 4) == 0;
}

// Names the formats that people rename to .png.
static const char *describe_other(const void *data, size_t size) {
    static const struct {
        const char *start, *message;
    } others[] = {
        {"\xff\xd8\xff", "this is a JPEG, not a PNG; export it as PNG"},
        {"GIF8", "this is a GIF, not a PNG; export it as PNG"},
        {"BM", "this is a BMP, not a PNG; export it as PNG"},
        {"version https://git-lfs", "this is a Git LFS pointer, not a PNG; run 'git lfs pull'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        size_t length = strlen(others[i].start);
        if (size >= length && memcmp(data, others[i].start, length) == 0) {
            return others[i].message;
        }
    }
    return size == 0 ? "the file is empty, not a PNG" : "this is not a PNG file";
}

Picture *png_file_decode(const void *data, size_t size, const char *name,
                         Diagnostics *diagnostics) {
    if (!png_file_recognise(data, size)) {
        diagnostics_error(diagnostics, location_of_file(name), "%s", describe_other(data, size));
        return NULL;
    }
    Decoder decoder = {.data = data, .left = size};
    decode_guarded(&decoder);
    if (decoder.failure == NULL) {
        return decoder.picture;
    }
    diagnostics_error(diagnostics, location_of_file(name), "%s", decoder.failure);
    g_free(decoder.failure);
    picture_free(decoder.picture);
    return NULL;
}

Picture *png_file_read(const char *path, Diagnostics *diagnostics) {
    g_autoptr(GBytes) bytes = files_read(path, diagnostics);
    if (bytes == NULL) {
        return NULL;
    }
    return png_file_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path,
                           diagnostics);
}

GBytes *png_file_encode(const Picture *picture) {
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *data = g_malloc(size);
    if (!png_image_write_to_memory(&image, data, &size, 0, picture->pixels, 0, NULL)) {
        g_error("cannot encode a PNG: %s", image.message);
    }
    return g_bytes_new_take(g_realloc(data, size), size);
}

bool png_file_write(const char *path, const Picture *picture, Diagnostics *diagnostics) {
    g_autoptr(GBytes) bytes = png_file_encode(picture);
    return files_write_bytes(path, bytes, diagnostics);
}
