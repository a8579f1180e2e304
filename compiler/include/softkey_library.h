// How the standard headers give a function its body. It costs nothing unless it is called, the
// emulator runs the same code as the phone, and a program may still define one of that name itself.
#ifndef SOFTKEY_LIBRARY_H
#define SOFTKEY_LIBRARY_H

#define SOFTKEY_LIBRARY extern __inline__ __attribute__((__gnu_inline__, __always_inline__))

#endif
