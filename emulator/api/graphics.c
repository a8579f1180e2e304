// javax.microedition.lcdui.Graphics.
#include "emulator/api/graphics.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANCHOR_HCENTER = 1,
    ANCHOR_VCENTER = 2,
    ANCHOR_RIGHT = 8,
    ANCHOR_BOTTOM = 32,
};

// Positions are kept within this, far off any screen, so that sums of a few cannot overflow.
#define FAR (1 << 28)

const ObjectType API_GRAPHICS = {"a Graphics", sizeof(Graphics), NULL, false};

Graphics *graphics_new(Machine *machine, Image *image) {
    Graphics *graphics = machine_new(machine, &API_GRAPHICS, 0, NULL);
    graphics->object.refers = (Object *)image;
    graphics->target = image != NULL ? image->surface : &machine->screen;
    graphics->bounds = image != NULL ? surface_box(image->surface) : machine_canvas_box(machine);
    graphics->clip = graphics->bounds;
    return graphics;
}

static int add(int first, int second) {
    return (int)CLAMP((int64_t)first + second, -FAR, FAR);
}

// Returns the rectangle that four arguments give, in the target's coordinates.
static Box box_at(const Call *call, const Graphics *graphics, int index) {
    return (Box){add(graphics->x, call_int(call, index)),
                 add(graphics->y, call_int(call, index + 1)), call_int(call, index + 2),
                 call_int(call, index + 3)};
}

// Counts a drawing call, and returns the area that it may change.
static Box begin_drawing(Machine *machine, const Graphics *graphics) {
    bool on_screen = graphics->object.refers == NULL;
    machine->draw_calls++;
    machine->offscreen_draw_calls += !on_screen;
    Box area = graphics->clip;
    if (machine->faults.empty_clip_draws_all && (area.width == 0 || area.height == 0)) {
        area = graphics->bounds;
    }
    if (machine->faults.inaccessible_first_row && on_screen) {
        area = box_intersect(area, (Box){0, 1, FAR, FAR});
    }
    return area;
}

static uint32_t *pixel_at(const Surface *surface, int x, int y) {
    return surface->pixels + (ptrdiff_t)y * surface->width + x;
}

static void translate(Call *call) {
    Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    graphics->x = add(graphics->x, call_int(call, 1));
    graphics->y = add(graphics->y, call_int(call, 2));
}

static void set_colour(Call *call) {
    ((Graphics *)call_object(call, 0, &API_GRAPHICS))->colour = call_int(call, 1) & 0xffffff;
}

static void set_clip(Call *call) {
    Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    graphics->clip = box_intersect(graphics->bounds, box_at(call, graphics, 1));
}

static void narrow_clip(Call *call) {
    Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    graphics->clip = box_intersect(graphics->clip, box_at(call, graphics, 1));
}

static void fill_rectangle(Call *call) {
    const Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    Box area = begin_drawing(call->machine, graphics);
    surface_fill(graphics->target, box_intersect(area, box_at(call, graphics, 1)),
                 graphics->colour);
}

// Returns `step` of `steps` of a distance, rounded half away from zero.
static int along(int distance, int step, int steps) {
    int64_t gone =
        steps > 0 ? (2 * (int64_t)step * abs(distance) + steps) / (2 * (int64_t)steps) : 0;
    return (int)(distance < 0 ? -gone : gone);
}

static void draw_line(Call *call) {
    const Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    Box area = begin_drawing(call->machine, graphics);
    int x = add(graphics->x, call_int(call, 1));
    int y = add(graphics->y, call_int(call, 2));
    int across = add(graphics->x, call_int(call, 3)) - x;
    int down = add(graphics->y, call_int(call, 4)) - y;
    int steps = MAX(abs(across), abs(down));

    // Each step moves one pixel along the longer axis, so only those within the area need trying.
    bool is_flat = abs(across) >= abs(down);
    int near = is_flat ? area.x - x : area.y - y;
    int extent = is_flat ? area.width : area.height;
    int first = (is_flat ? across : down) >= 0 ? near : 1 - near - extent;
    for (int step = MAX(first, 0); step < first + extent && step <= steps; step++) {
        int column = x + along(across, step, steps);
        int row = y + along(down, step, steps);
        if (box_contains(area, column, row)) {
            *pixel_at(graphics->target, column, row) = graphics->colour;
        }
    }
}

static void copy_row(uint32_t *restrict to, const uint32_t *restrict from, ptrdiff_t step,
                     int count, bool has_transparency) {
    if (step == 1 && !has_transparency) {
        memcpy(to, from, count * sizeof *to);
        return;
    }
    for (int i = 0; i < count; i++) {
        uint32_t pixel = from[i * step];
        to[i] = pixel == IMAGE_TRANSPARENT ? to[i] : pixel;
    }
}

void graphics_draw_part(Machine *machine, Graphics *graphics, const Image *image, Box part,
                        int transform, int x, int y, int anchor) {
    if (image->surface == graphics->target) {
        machine_throw(machine, ILLEGAL_ARGUMENT, "an image cannot be drawn into itself");
    }
    bool swap = transform & TRANSFORM_SWAP;
    Box place = {add(graphics->x, x), add(graphics->y, y), swap ? part.height : part.width,
                 swap ? part.width : part.height};
    place.x -= anchor & ANCHOR_RIGHT ? place.width : anchor & ANCHOR_HCENTER ? place.width / 2 : 0;
    place.y -= anchor & ANCHOR_BOTTOM    ? place.height
               : anchor & ANCHOR_VCENTER ? place.height / 2
                                         : 0;
    Box area = box_intersect(begin_drawing(machine, graphics), place);

    bool flip_x = transform & TRANSFORM_FLIP_X;
    bool flip_y = transform & TRANSFORM_FLIP_Y;
    ptrdiff_t step_x = flip_x ? -1 : 1;
    ptrdiff_t step_y = flip_y ? -image->surface->width : image->surface->width;
    ptrdiff_t across = swap ? step_y : step_x;
    ptrdiff_t down = swap ? step_x : step_y;
    for (int row = area.y; row < area.y + area.height && area.width > 0; row++) {
        const uint32_t *corner = pixel_at(image->surface, part.x + (flip_x ? part.width - 1 : 0),
                                          part.y + (flip_y ? part.height - 1 : 0));
        copy_row(pixel_at(graphics->target, area.x, row),
                 corner + (row - place.y) * down + (area.x - place.x) * across, across, area.width,
                 image->has_transparency);
    }
}

static void draw_image(Call *call) {
    const Image *image = call_object(call, 1, &API_IMAGE);
    graphics_draw_part(call->machine, call_object(call, 0, &API_GRAPHICS), image,
                       surface_box(image->surface), 0, call_int(call, 2), call_int(call, 3),
                       call_int(call, 4));
}

static void draw_region(Call *call) {
    const Image *image = call_object(call, 1, &API_IMAGE);
    const Surface *source = image->surface;
    Box part = {call_int(call, 2), call_int(call, 3), call_int(call, 4), call_int(call, 5)};
    if (part.x < 0 || part.y < 0 || part.width < 0 || part.height < 0 ||
        part.width > source->width - part.x || part.height > source->height - part.y) {
        machine_throw(call->machine, ILLEGAL_ARGUMENT,
                      "a part of %dx%d at %d,%d is not within an image of %dx%d", part.width,
                      part.height, part.x, part.y, source->width, source->height);
    }
    graphics_draw_part(call->machine, call_object(call, 0, &API_GRAPHICS), image, part,
                       call_ranged(call, 6, 0, 7), call_int(call, 7), call_int(call, 8),
                       call_int(call, 9));
}

static void draw_colours(Call *call) {
    const Graphics *graphics = call_object(call, 0, &API_GRAPHICS);
    Box place = box_at(call, graphics, 4);
    if (machine_has_fault(call->machine, "drawRgbOrigin")) {
        place.x = add(0, call_int(call, 4));
        place.y = add(0, call_int(call, 5));
    }
    bool has_alpha = call_int(call, 8) != 0;
    bool can_blend = !machine_has_fault(call->machine, "noTranslucencyWithDrawRgb");
    Box area = box_intersect(begin_drawing(call->machine, graphics), place);
    for (int row = area.y; row < area.y + area.height && area.width > 0; row++) {
        int64_t start =
            call_int(call, 2) + (int64_t)(row - place.y) * call_int(call, 3) + area.x - place.x;
        const uint32_t *from = call_elements(call, 1, start, area.width, sizeof *from);
        uint32_t *to = pixel_at(graphics->target, area.x, row);
        for (int i = 0; i < area.width; i++) {
            int alpha = (int)(from[i] >> 24);
            bool opaque = !has_alpha || (alpha > 0 && !can_blend);
            to[i] = opaque ? from[i] & 0xffffff : surface_mix(to[i], from[i], alpha);
        }
    }
}

#define GRAPHICS "javax/microedition/lcdui/Graphics "

static const ApiRow ROWS[] = {
    {GRAPHICS "translate (II)V", translate},
    {GRAPHICS "setColor (I)V", set_colour},
    {GRAPHICS "setClip (IIII)V", set_clip},
    {GRAPHICS "clipRect (IIII)V", narrow_clip},
    {GRAPHICS "fillRect (IIII)V", fill_rectangle},
    {GRAPHICS "drawLine (IIII)V", draw_line},
    {GRAPHICS "drawImage (Ljavax/microedition/lcdui/Image;III)V", draw_image},
    {GRAPHICS "drawRegion (Ljavax/microedition/lcdui/Image;IIIIIIII)V", draw_region},
    {GRAPHICS "drawRGB ([IIIIIIIZ)V", draw_colours},
    {0},
};

const ApiTable api_graphics_table = {.rows = ROWS};
