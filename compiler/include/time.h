// Not on phones: a call that can be reached is refused with advice.
#ifndef SOFTKEY_TIME_H
#define SOFTKEY_TIME_H

#include <stddef.h>

typedef long time_t;
typedef long clock_t;

time_t time(time_t *now);
clock_t clock(void);

#endif
