// java.io: the JAR's entries and byte arrays as streams.
#include "emulator/api/api.h"

#include <string.h>

typedef struct {
    Object object;
    GBytes *bytes; // NULL in a DataInputStream, which reads the stream that it refers to
    size_t position;
    bool closed;
} Stream;

static void clear_stream(Object *object) {
    g_clear_pointer(&((Stream *)object)->bytes, g_bytes_unref);
}

static const ObjectType STREAM = {"a stream", sizeof(Stream), clear_stream, false};

static Stream *source_of(const Call *call, int index) {
    Stream *stream = call_object(call, index, &STREAM);
    while (stream->bytes == NULL) {
        stream = (Stream *)stream->object.refers;
    }
    return stream;
}

static size_t bytes_left(const Stream *stream) {
    return g_bytes_get_size(stream->bytes) - stream->position;
}

GBytes *api_stream_rest(const Call *call, int index) {
    const Stream *stream = source_of(call, index);
    return g_bytes_new_from_bytes(stream->bytes, stream->position, bytes_left(stream));
}

static void open_resource(Call *call) {
    const char *name = call_string(call, 1);
    const Entry *entry =
        entries_find(call->machine->setup->cartridge->entries, name + (name[0] == '/'));
    Stream *stream = NULL;
    if (entry != NULL) {
        char label[sizeof stream->object.label];
        g_snprintf(label, sizeof label, "the JAR's entry '%s'", entry->name);
        stream =
            machine_new(call->machine, &STREAM, (int64_t)g_bytes_get_size(entry->bytes), label);
        stream->bytes = g_bytes_ref(entry->bytes);
        stream->object.pin = "an open stream";
    }
    call_return(call, stream);
}

static void open_array(Call *call) {
    Object *array = call_object(call, 0, &API_ARRAY);
    Stream *stream = machine_new(call->machine, &STREAM, 0, NULL);
    stream->object.refers = array;
    stream->bytes = call_bytes(call, 0);
    call_return(call, stream);
}

static void wrap(Call *call) {
    Object *inner = call_object(call, 0, &STREAM);
    Object *stream = machine_new(call->machine, &STREAM, 0, NULL);
    stream->refers = inner;
    call_return(call, stream);
}

static void close_stream(Call *call) {
    Stream *stream = source_of(call, 0);
    if (stream->object.pin == NULL) {
        return;
    }
    stream->closed = true;
    if (machine_has_fault(call->machine, "getResourceAsStreamMemoryLeak")) {
        stream->object.pin = "the getResourceAsStreamMemoryLeak fault";
    } else {
        stream->object.pin = NULL;
        stream->object.bytes = HEAP_HEADER_BYTES;
    }
}

// Returns the next `count` bytes, which must be there.
static const uint8_t *take(const Call *call, size_t count) {
    Stream *stream = source_of(call, 0);
    if (stream->closed) {
        machine_throw(call->machine, "java.io.IOException", "the stream is closed");
    }
    if (count > bytes_left(stream)) {
        machine_throw(call->machine, "java.io.EOFException", "a read goes past the end of %s",
                      stream->object.label);
    }
    const uint8_t *data = g_bytes_get_data(stream->bytes, NULL);
    stream->position += count;
    return count > 0 ? data + stream->position - count : (const uint8_t *)"";
}

static uint32_t take_number(const Call *call, size_t size) {
    const uint8_t *bytes = take(call, size);
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static void read_unsigned_byte(Call *call) {
    call->result = take_number(call, 1);
}

static void read_byte(Call *call) {
    call->result = (int64_t)(int8_t)take_number(call, 1);
}

static void read_unsigned_short(Call *call) {
    call->result = take_number(call, 2);
}

static void read_short(Call *call) {
    call->result = (int16_t)take_number(call, 2);
}

static void read_int(Call *call) {
    call->result = (int32_t)take_number(call, 4);
}

static void read_byte_or_end(Call *call) {
    call->result = bytes_left(source_of(call, 0)) > 0 ? (int64_t)take_number(call, 1) : -1;
}

static void read_fully(Call *call) {
    int count = call_int(call, 3);
    void *target = call_elements(call, 1, call_int(call, 2), count, 1);
    memcpy(target, take(call, count), count);
}

static void skip(Call *call) {
    call->result = CLAMP(call->arguments[1], 0, (int64_t)bytes_left(source_of(call, 0)));
    take(call, call->result);
}

#define DATA "java/io/DataInputStream "

static const ApiRow ROWS[] = {
    {"java/lang/Class getResourceAsStream (Ljava/lang/String;)Ljava/io/InputStream;",
     open_resource},
    {"java/io/ByteArrayInputStream <init> ([B)V", open_array},
    {"java/io/InputStream read ()I", read_byte_or_end},
    {"java/io/InputStream close ()V", close_stream},
    {DATA "<init> (Ljava/io/InputStream;)V", wrap},
    {DATA "read ()I", read_byte_or_end},
    {DATA "readUnsignedByte ()I", read_unsigned_byte},
    {DATA "readByte ()B", read_byte},
    {DATA "readUnsignedShort ()I", read_unsigned_short},
    {DATA "readShort ()S", read_short},
    {DATA "readInt ()I", read_int},
    {DATA "readFully ([BII)V", read_fully},
    {DATA "skip (J)J", skip},
    {DATA "close ()V", close_stream},
    {0},
};

const ApiTable api_streams_table = {.rows = ROWS};
