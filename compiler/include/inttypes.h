// The integer types alone: a phone has no printf to use the format macros with.
#ifndef SOFTKEY_INTTYPES_H
#define SOFTKEY_INTTYPES_H

#include <stdint.h>

#endif
