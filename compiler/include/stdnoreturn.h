// A name for the keyword.
#ifndef SOFTKEY_STDNORETURN_H
#define SOFTKEY_STDNORETURN_H

#define noreturn _Noreturn

#endif
