// Users' text as it may appear in C that we write.
#ifndef BASE_C_TEXT_H
#define BASE_C_TEXT_H

// Returns `text` as a string literal, quotes included.
char *c_text_literal(const char *text);

// Returns `text` in capitals and underscores: "nokia-ui" gives NOKIA_UI, "maxPngSize" MAX_PNG_SIZE.
char *c_text_macro_name(const char *text);

#endif
