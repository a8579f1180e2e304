// Literals, tables of them, and the functions of <string.h>, <ctype.h> and <stdlib.h>.
#include "show.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char *words[] = {"pear",
                              "apple",
                              "",
                              "fig"
                              "tree",
                              "Zebra",
                              "\xc3\xa9t\xc3\xa9"};
static const char padded[][6] = {"one", "three"};
static const char escapes[] = "\a\b\f\n\r\t\v\\\"\'\?\0001\x7f\377é%";
static const uint16_t wide[] = u"a\x100"
                               "bя😀";

static const char *name_of(int kind) {
    switch (kind) {
    case 0:
        return "none";
    case 1:
        return padded[1];
    }
    return __func__;
}
static int sign(int value) {
    return (value > 0) - (value < 0);
}

int main(void) {
    for (int i = 1; i < COUNT(words); i++) {
        for (const char **at = words + i; at > words && strcmp(at[-1], *at) > 0; at--) {
            const char *kept = *at;
            *at = at[-1];
            at[-1] = kept;
        }
    }
    for (int i = 0; i < COUNT(words); i++) {
        puts(words[i]), show(strlen(words[i])), puts(name_of(i));
    }
    for (int i = 0; i < COUNT(escapes); i++) {
        show(escapes[i]);
    }
    for (int i = 0; i < COUNT(wide); i++) {
        show(wide[i]);
    }
    show("0123456789abcdef"[11]), show(sizeof "four"), show(L"wide"[2]), show(strlen("a") - 2 > 0);
    char line[24];
    strcat(strcpy(line, "level "), padded[0]);
    strncat(line, "-2345", 3);
    puts(line), puts(strchr(line, 'v')), puts(strrchr(line, 'e')), puts(strstr(line, "one"));
    show(strchr(line, '?') == NULL), show(strstr(line, "onx") == NULL),
        show(atoi(strchr(line, '-')));
    strncpy(line, "ab", 4);
    show(line[3] + line[4]), show(sign(strncmp("abc", "abd", 2))),
        show(sign(memcmp(line, "ab\0\1", 4)));
    unsigned classes = 0;
    for (int c = -1; c < 256; c++) {
        classes = classes * 31 + !isalpha(c) + 2 * !isdigit(c) + 4 * !isspace(c) + 8 * !ispunct(c) +
                  16 * !isxdigit(c) + 32 * !iscntrl(c) + toupper(c) + 3 * tolower(c);
    }
    show(classes), show(abs(-4) + labs(-5000000000)), show(putchar(0x141));
    return 0;
}
