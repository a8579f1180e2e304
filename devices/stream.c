// The entries of the JAR.
#include "devices/backend.h"

DeviceStream *device_stream_open(const char *name) {
    int length = 0;
    while (name[length]) {
        length++;
    }
    JavaStream *stream = java_class_get_resource_as_stream(
        java_object_get_class(java_as_object(device_canvas)), java_string_new(name, length));
    return stream ? java_data_stream_new(stream) : NULL;
}

void device_stream_close(DeviceStream *stream) {
    java_data_stream_close(stream);
}

int device_stream_byte(DeviceStream *stream) {
    return java_data_stream_read_unsigned_byte(stream);
}

int device_stream_short(DeviceStream *stream) {
    return java_data_stream_read_unsigned_short(stream);
}

void device_stream_skip(DeviceStream *stream, int length) {
    // A skip may do nothing, so the last byte is read: that makes progress, or finds the end.
    while (length > 0) {
        length -= (int)java_data_stream_skip(stream, length - 1) + 1;
        java_data_stream_read_unsigned_byte(stream);
    }
}

void device_stream_read(DeviceStream *stream, uint8_t *bytes, int length) {
    java_data_stream_read_array(stream, bytes, length);
}

void device_stream_read_bytes(DeviceStream *stream, JavaBytes *bytes, int offset, int length) {
    java_data_stream_read_fully(stream, bytes, offset, length);
}
