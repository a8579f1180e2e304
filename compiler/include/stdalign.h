// Names for the alignment keywords.
#ifndef SOFTKEY_STDALIGN_H
#define SOFTKEY_STDALIGN_H

#define alignas _Alignas
#define alignof _Alignof

#endif
