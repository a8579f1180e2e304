// The rule in a PO file's "Plural-Forms: nplurals=2; plural=n != 1;".
#ifndef FORMATS_PLURAL_H
#define FORMATS_PLURAL_H

// Returns the value of a C expression in `n`, which ends with the text or at a semicolon, or -1
// when it is not one.
int plural_evaluate(const char *expression, int n);

#endif
