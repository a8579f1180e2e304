// Help with mistyped names.
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

// Returns "did you mean 'a' or 'b'?" with the nearest of the NULL-terminated names, at most three.
// If none is near and they are few, it lists them all.
char *spelling_suggest(const char *typed, const char *const *names);

// Returns the index of `typed` in the NULL-terminated names, whatever its letter case, or -1.
int spelling_find(const char *typed, const char *const *names);

#endif
