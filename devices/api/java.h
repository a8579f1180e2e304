// How C names Java. A binding is a prototype with one of these macros in front of it: the compiler
// turns a call into the Java instruction, and the emulator implements the C function.
//
//     typedef struct JAVA_CLASS("javax/microedition/lcdui/Image") JavaImage JavaImage;
//
//     JAVA_VIRTUAL("javax/microedition/lcdui/Image", "getWidth", "()I")
//     int java_image_get_width(JavaImage *image);
//
// Parameters follow the descriptor, after the receiver if there is one. A pointer to integers
// stands for two Java parameters, an array and the offset that follows it. A Java result may be
// dropped by declaring the function void.
#ifndef DEVICES_API_JAVA_H
#define DEVICES_API_JAVA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define JAVA_ANNOTATE(text) __attribute__((annotate(text)))

// On a struct that is never completed: a pointer to it is a reference to that class or array type.
#define JAVA_CLASS(name) JAVA_ANNOTATE("java class " name)

// The same, for a class that the compiler writes, with a public constructor that takes nothing.
// `interfaces` is a list with spaces between, or "".
#define JAVA_DEFINE_CLASS(name, super, interfaces)                                                 \
    JAVA_ANNOTATE("java define " name " " super " " interfaces)

// On a function with a body: it is that public method of a defined class, and a root of the
// program. Its first parameter is `this`.
#define JAVA_METHOD(owner, name, descriptor)                                                       \
    JAVA_ANNOTATE("java method " owner " " name " " descriptor)

#define JAVA_STATIC(owner, name, descriptor)                                                       \
    JAVA_ANNOTATE("java static " owner " " name " " descriptor)
#define JAVA_VIRTUAL(owner, name, descriptor)                                                      \
    JAVA_ANNOTATE("java virtual " owner " " name " " descriptor)
#define JAVA_INTERFACE(owner, name, descriptor)                                                    \
    JAVA_ANNOTATE("java interface " owner " " name " " descriptor)
#define JAVA_NEW(owner, descriptor) JAVA_ANNOTATE("java new " owner " <init> " descriptor)
#define JAVA_GET_STATIC(owner, name, descriptor)                                                   \
    JAVA_ANNOTATE("java getstatic " owner " " name " " descriptor)

// Returns its argument as another class: for nothing upwards, with a checkcast downwards.
#define JAVA_UPCAST JAVA_ANNOTATE("java upcast")
#define JAVA_DOWNCAST JAVA_ANNOTATE("java downcast")

// One instruction: "newarray", "arraylength", "load" or "store" on a Java array, or "string".
#define JAVA_INSTRUCTION(name) JAVA_ANNOTATE("java instruction " name)

// Added to a binding: whatever it throws is caught, and the call returns NULL, -1 or false. If the
// Java method is void, the C function may return bool, which is true when nothing was thrown.
#define JAVA_THROWS JAVA_ANNOTATE("java throws")

typedef struct JAVA_CLASS("java/lang/Object") JavaObject JavaObject;
typedef struct JAVA_CLASS("java/lang/String") JavaString JavaString;
typedef struct JAVA_CLASS("java/lang/Throwable") JavaThrowable JavaThrowable;

// A byte[] on the Java heap. Unlike a C array, it is collected once nothing refers to it.
typedef struct JAVA_CLASS("[B") JavaBytes JavaBytes;

// Returns a string constant. The argument must be a string literal.
JAVA_INSTRUCTION("string")
JavaString *java_string(const char *literal);

// Returns `length` zero bytes.
JAVA_INSTRUCTION("newarray")
JavaBytes *java_bytes_new(int length);

JAVA_INSTRUCTION("arraylength")
int java_bytes_length(JavaBytes *bytes);

JAVA_INSTRUCTION("load")
int8_t java_bytes_get(JavaBytes *bytes, int index);

// Stores the low eight bits of `value`.
JAVA_INSTRUCTION("store")
void java_bytes_set(JavaBytes *bytes, int index, int value);

// Calls `function`, which must be named directly. Returns what it threw, or NULL.
JAVA_ANNOTATE("java try")
JavaThrowable *java_try(void (*function)(void));

#endif
