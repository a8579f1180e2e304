// Draws a sprite's sheet again from its packed form.
#include "packer/sprite/sprite.h"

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

bool sprite_inspect(Asset *asset, Inspection *inspection, Diagnostics *diagnostics) {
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
