// Recursion: mutual, through pointers, over arrays and with a cursor into text.
#include "show.h"

typedef struct {
    const char *at;
    int errors;
} Parser;

static int64_t sum(Parser *parser);

static int64_t factor(Parser *parser) {
    switch (*parser->at++) {
    case '-':
        return -factor(parser);
    case '(': {
        int64_t inner = sum(parser);
        parser->errors += *parser->at++ != ')';
        return inner;
    }
    default:
        return parser->at[-1] - '0';
    }
}

static int64_t sum(Parser *parser) {
    int64_t value = factor(parser);
    while (*parser->at == '+' || *parser->at == '*') {
        char sign = *parser->at++;
        int64_t next = factor(parser);
        value = sign == '+' ? value + next : value * next;
    }
    return value;
}

static void swap(short *a, short *b) {
    short kept = *a;
    *a = *b;
    *b = kept;
}

static void sort(short *first, size_t count, bool (*precedes)(short, short)) {
    if (count < 2) {
        return;
    }
    short *split = first;
    for (short *each = first + 1; each != first + count; each++) {
        if (precedes(*each, *first)) {
            swap(++split, each);
        }
    }
    swap(first, split);
    sort(first, (size_t)(split - first), precedes);
    sort(split + 1, count - (size_t)(split - first) - 1, precedes);
}

// Not recursive itself, so its locals may have addresses though a recursive function calls it.
static bool descending(short a, short b) {
    swap(&a, &b);
    return a < b;
}

static int ackermann(int m, int n) {
    return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

int main(void) {
    Parser parser = {.at = "9*9*(7+-(2*3)*9*9)*9*9*9*9*9*9*(1]"};
    show(sum(&parser)), show(parser.errors);
    short values[] = {5, -300, 7, 7, 32767, 0, -1, 12};
    sort(values, sizeof values / sizeof *values, descending);
    for (int i = 0; i < COUNT(values); i++) {
        show(values[i]);
    }
    show(ackermann(2, 3));
    return 0;
}
