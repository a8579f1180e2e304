// Output for plain programs, those of `softkey compile`. A game has no console.
#ifndef SOFTKEY_STDIO_H
#define SOFTKEY_STDIO_H

#include <softkey_library.h>
#include <stddef.h>

#define EOF (-1)

int putchar(int character);

SOFTKEY_LIBRARY int puts(const char *text) {
    int length = 0;
    while (text[length] != '\0') {
        putchar(text[length++]);
    }
    putchar('\n');
    return length + 1;
}

// Declared so that a call that can be reached is refused with advice.
typedef struct _IO_FILE FILE;
extern FILE *stdin;
extern FILE *stdout;
extern FILE *stderr;
int getchar(void);
int printf(const char *restrict format, ...);
int fprintf(FILE *restrict file, const char *restrict format, ...);
int sprintf(char *restrict text, const char *restrict format, ...);
int snprintf(char *restrict text, size_t size, const char *restrict format, ...);
int scanf(const char *restrict format, ...);
int sscanf(const char *restrict text, const char *restrict format, ...);
FILE *fopen(const char *restrict path, const char *restrict mode);
int fclose(FILE *file);
int fflush(FILE *file);
int fputs(const char *restrict text, FILE *restrict file);
size_t fread(void *restrict items, size_t size, size_t count, FILE *restrict file);
size_t fwrite(const void *restrict items, size_t size, size_t count, FILE *restrict file);

#endif
