// Making images.
#include "devices/backend.h"

// Running short of video memory does not start a collection, as running short of heap does.
static void device_free_video_memory(void) {
#if QUIRK_USES_VIDEO_RAM
    java_system_gc();
#endif
}

DeviceImage *device_image_from_png(JavaBytes *bytes, int offset, int length) {
    device_free_video_memory();
    return java_image_create_from_bytes(bytes, offset, length);
}

DeviceImage *device_image_new(int width, int height) {
    device_free_video_memory();
    return java_image_create(width, height);
}

int device_image_width(DeviceImage *image) {
    return java_image_get_width(image);
}

int device_image_height(DeviceImage *image) {
    return java_image_get_height(image);
}
