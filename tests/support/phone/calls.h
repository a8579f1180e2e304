// What the compiled phone code may call in the test that loaded it. The names are those of
// devices/device.h and devices/api/, which the emulator, linked into every test, defines too.
#ifndef TESTS_SUPPORT_PHONE_CALLS_H
#define TESTS_SUPPORT_PHONE_CALLS_H

#include "devices/api/java.h"

typedef struct JavaImage JavaImage;
typedef struct JavaDataStream JavaDataStream;

// X(result, name, parameters, arguments) for each that returns something, and V for the others.
#define PHONE_CALLS(X, V)                                                                          \
    X(JavaBytes *, java_bytes_new, (int a), (a))                                                   \
    X(int, java_bytes_length, (JavaBytes * a), (a))                                                \
    X(int8_t, java_bytes_get, (JavaBytes * a, int b), (a, b))                                      \
    V(void, java_bytes_set, (JavaBytes * a, int b, int c), (a, b, c))                              \
    V(void, java_bytes_copy, (JavaBytes * a, int b, JavaBytes *c, int d, int e), (a, b, c, d, e))  \
    X(JavaDataStream *, device_stream_open, (const char *a), (a))                                  \
    V(void, device_stream_close, (JavaDataStream * a), (a))                                        \
    X(int, device_stream_byte, (JavaDataStream * a), (a))                                          \
    X(int, device_stream_short, (JavaDataStream * a), (a))                                         \
    V(void, device_stream_skip, (JavaDataStream * a, int b), (a, b))                               \
    V(void, device_stream_read_bytes, (JavaDataStream * a, JavaBytes * b, int c, int d),           \
      (a, b, c, d))                                                                                \
    X(JavaImage *, device_image_from_png, (JavaBytes * a, int b, int c), (a, b, c))                \
    X(JavaImage *, device_image_new, (int a, int b), (a, b))                                       \
    X(int, device_image_width, (JavaImage * a), (a))                                               \
    X(int, device_image_height, (JavaImage * a), (a))                                              \
    V(void, device_set_target, (JavaImage * a), (a))                                               \
    V(void, device_set_clip, (int a, int b, int c, int d), (a, b, c, d))                           \
    V(void, device_reset_clip, (void), ())                                                         \
    V(void, device_set_colour, (int32_t a), (a))                                                   \
    V(void, device_fill_rect, (int a, int b, int c, int d), (a, b, c, d))                          \
    V(void, device_draw_image, (JavaImage * a, int b, int c), (a, b, c))                           \
    V(void, device_draw_part, (JavaImage * a, int b, int c, int d, int e, int f, int g),           \
      (a, b, c, d, e, f, g))                                                                       \
    V(void, device_draw_flipped, (JavaImage * a, int b, int c, int d, int e, int f, int g, int h), \
      (a, b, c, d, e, f, g, h))

// NOLINTBEGIN(bugprone-macro-parentheses)
#define PHONE_MEMBER(result, name, parameters, arguments) result(*name) parameters;
typedef struct {
    PHONE_CALLS(PHONE_MEMBER, PHONE_MEMBER)
} PhoneCalls;

// Defines each function, in the phone's code, as a call through `phone_calls`.
#define PHONE_RETURN(result, name, parameters, arguments)                                          \
    result name parameters {                                                                       \
        return phone_calls.name arguments;                                                         \
    }
#define PHONE_FORWARD(result, name, parameters, arguments)                                         \
    result name parameters {                                                                       \
        phone_calls.name arguments;                                                                \
    }
// NOLINTEND(bugprone-macro-parentheses)

#endif
