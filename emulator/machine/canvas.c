// What is on the screen: the game's canvas, or a page of the handset's own.
#include "emulator/api/graphics.h"
#include "emulator/machine/library.h"
#include "emulator/panel.h"

// The needsGCinPaint fault stops a game after this many frames in a row without a collection.
#define MOST_FRAMES_WITHOUT_COLLECTION 100

enum { PAGE_MARGIN = 3, PAGE_COLOUR = 0xffffff, TITLE_COLOUR = 0x223388 };

static Box plain_canvas_box(const Machine *machine) {
    const Profile *profile = machine->profile;
    return box_intersect(surface_box(&machine->screen),
                         (Box){0, 0, profile->canvas_width, profile->canvas_height});
}

Box machine_canvas_box(const Machine *machine) {
    return machine->display.full_screen ? surface_box(&machine->screen) : plain_canvas_box(machine);
}

static void paint(Machine *machine) {
    Graphics *graphics = graphics_new(machine, NULL);
    if (machine_has_fault(machine, "setClipForFullScreenNeeded")) {
        graphics->clip = plain_canvas_box(machine);
    }
    library_call(machine, "paint (Ljavax/microedition/lcdui/Graphics;)V", machine->display.canvas,
                 graphics->object.handle, 0);
}

void machine_show_canvas(Machine *machine) {
    if (machine->display.current) {
        library_call(machine, "showNotify ()V", machine->display.canvas, 0, 0);
        if (machine_has_fault(machine, "spuriousHideNotify")) {
            machine_hide_canvas(machine);
        }
        paint(machine);
    }
}

void machine_hide_canvas(Machine *machine) {
    if (machine->display.current) {
        library_call(machine, "hideNotify ()V", machine->display.canvas, 0, 0);
    }
}

void machine_repaint(Machine *machine) {
    paint(machine);
    machine->gauges->frames++;
    if (machine->setup->wants_trace) {
        g_autoptr(Surface) shown = panel_show(&machine->screen, machine->profile->bits_per_pixel);
        machine_trace(machine, "frame %08x", panel_checksum(shown));
    }
    if (machine_has_fault(machine, "needsGCinPaint") &&
        ++machine->display.frames_without_collection > MOST_FRAMES_WITHOUT_COLLECTION) {
        machine_show_text(machine, "Error", "DISCONTINUED");
        machine_fail(machine,
                     "the handset stopped the game after %d frames without a garbage collection "
                     "(needsGCinPaint)",
                     MOST_FRAMES_WITHOUT_COLLECTION);
    }
}

void machine_show_text(Machine *machine, const char *title, const char *text) {
    Surface *screen = &machine->screen;
    Box bar = {0, 0, screen->width, SURFACE_GLYPH_HEIGHT + PAGE_MARGIN};
    surface_fill(screen, surface_box(screen), PAGE_COLOUR);
    surface_fill(screen, bar, TITLE_COLOUR);
    surface_text(screen, PAGE_MARGIN, PAGE_MARGIN, 1, PAGE_COLOUR, title);
    Box page = {0, bar.height, screen->width, screen->height - bar.height};
    surface_paragraph(screen, box_grow(page, -PAGE_MARGIN), 1, 0, text);
    machine->gauges->frames++;
}
