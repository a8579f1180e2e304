// The text of the expanded unit: its tokens, and the way back from an offset to the user's file.
#ifndef COMPILER_FRONT_SOURCE_H
#define COMPILER_FRONT_SOURCE_H

#include "base/diagnostics.h"

// The most operators and brackets that may enclose one another. It bounds the depth of every
// recursion, in clang and here.
#define SOURCE_MAX_NESTING 10000

typedef struct Source Source;

// `text` is borrowed.
Source *source_new(const char *text);
void source_free(Source *source);

const char *source_text(const Source *source);

// Returns the user's file and line. The name lasts as long as the source.
Location source_line(const Source *source, int offset);

// The same, with the text and column for a caret: the user's own line, unless a macro has made it
// impossible to find the place there.
Location source_caret(Source *source, int offset);

// A run of letters and digits, a quoted literal, or one other character. Empty at the end.
typedef struct {
    int start;
    int end;
} Token;

// Returns the first token from `offset` on. Line markers and pragmas are skipped.
Token source_token(const Source *source, int offset);
bool source_token_is(const Source *source, Token token, const char *spelling);

// Returns the offset of the first of `characters` that is outside any bracket opened from `offset`
// on, or of the bracket that closes an earlier one.
int source_find(const Source *source, int offset, const char *characters);

// Returns the offset at which SOURCE_MAX_NESTING is passed, or -1.
int source_too_deep(const Source *source);

#endif
