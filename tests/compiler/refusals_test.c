// What phones lack is refused at the right place, with the reason and what to write instead.
#include "tests/compiler/judge.h"

#include <string.h>

#define MAIN(body) "int main(void) {\n" body "\nreturn 0;\n}\n"
#define STRINGS "#include <string.h>\n"
#define POINT "struct Point { int x, y; };\n"

// An @ in the source marks where the caret must be.
static const struct {
    const char *source;
    const char *reason;
    const char *advice;
} refusals[] = {
    {MAIN("float @speed = 1;"), "no floating point", "fixed point"},
    {MAIN("int n = 3; n = n * @0.5;"), "no floating point", "fixed point"},
    {MAIN("int n = 3; n = (int)@(double)n;"), "no floating point", "fixed point"},
    {"double @half(int n) { return n; }\n" MAIN("half(1);"), "no floating point", "fixed point"},
    {"struct S { int a;\nfloat @b; } s;\n" MAIN("s.a++;"), "no floating point", "needed here"},
    {"#include <math.h>\n" MAIN("int n = 4; n = @sqrt(n);"), "no floating point", "fixed point"},
    {"#include <stdlib.h>\n" MAIN("int *p = @malloc(4);"), "no heap", "static array"},
    {"union U { int a; char b; } @u;\n" MAIN("u.a = 1;"), "no unions", "use a struct"},
    {"struct S { unsigned @on : 1; };\n" MAIN("struct S s = {1};"), "no bit-fields", "masks"},
    {"int @sum(int n, ...) { return n; }\n" MAIN("sum(1, 2);"), "variable arguments", "an array"},
    {"#include <stdio.h>\n" MAIN("@printf(\"x\");"), "variable arguments", "putchar"},
    {MAIN("int n = 2; int @a[n];"), "variable-length", "constant length"},
    {MAIN("int n = 2; n = @sizeof(int[n]);"), "must be a constant", "constant lengths"},
    {"struct S { int n; int @rest[]; } s;\n" MAIN("s.n++;"), "needs a length", "give it one"},
    {MAIN("int n; void *@p = &n;"), "no 'void *'", "real type"},
    {"void f(void *@p) {}\n" MAIN("f(0);"), "no 'void *'", "real type"},
    {MAIN("int n; int *p = (int *)(void *)&@n;"), "no 'void *'", "real type"},
    {MAIN("int n; char *p = (char *)&@n;"), "cannot convert 'int *' to 'char *'", "shifts"},
    {MAIN("int a[2][2]; int *p = (int *)@a;"), "cannot convert 'int(*)[2]'", "one pointer type"},
    {POINT MAIN("struct Point s; int *p = (int *)&@s;"), "one array per member", "of a member"},
    {POINT MAIN("struct Point s; int i = 1; (&s.@x)[i] = 2;"), "no neighbours", "an array"},
    {"void @putchar(long c);\n" MAIN("putchar(1);"), "not the standard's prototype", "its header"},
    {MAIN("int n; long bits = (long)&@n;"), "not a number", "an index"},
    {MAIN("int *p = (int *)@64;"), "not a number", "an index"},
    {"int f(char c) { return c; }\n" MAIN("int (*p)(int) = @f;"), "function's type", "the same"},
    {MAIN("int (*p)() = main; @p(1);"), "1 arguments for 0", "parameters' types"},
    {"void g(int *p) { ++*p; }\nint f(int n) { int @kept = n; g(&kept); return n ? f(n - 1) : 0; "
     "}\n" MAIN("f(2);"),
     "'kept' needs an address, but 'f' is recursive", "by value"},
    {"void f(char *outer);\nvoid (*again)(char *) = f;\n"
     "void f(char *outer) { char @own[2]; if (!outer) again(own); }\n" MAIN("f(0);"),
     "'f' is recursive", "static array"},
    {STRINGS MAIN("int n; char b[4] = {1}; memcpy(&n, @b, 4);"), "'char' to 'int'", "shifts"},
    {STRINGS POINT MAIN("struct Point s; memset(&s.@x, 0, 8);"), "past the end", "by itself"},
    {STRINGS POINT "struct Point a[2]; int n = 4;\n" MAIN("memset(a, 0, @n);"), "whole number",
     "count * sizeof(struct Point)"},
    {STRINGS MAIN("int *a[2]; memset(a, @1, sizeof a);"), "constant 0", "one by one"},
    {STRINGS MAIN("char a[2]; char *p = memset(@a, 0, 2);"), "'void *'", "statement of its own"},
    {STRINGS MAIN("int a[2], b[2]; memcmp(@a, b, 8);"), "only arrays of bytes", "in a loop"},
    {"int missing(void);\n" MAIN("@missing();"), "has no body", "define it"},
    {"extern int missing;\n" MAIN("@missing++;"), "no source defines it", "without 'extern'"},
    {"#include <stdlib.h>\n" MAIN("@rand();"), "would differ", "core/random.h"},
    {MAIN("__int128 @n = 1;"), "no '__int128'", "64 bits"},
    {MAIN("_Atomic int @n = 1;"), "no '_Atomic(int)'", "plain integers"},
    {MAIN("@__asm__(\"nop\");"), "no machine code", "in C"},
    {MAIN("@goto *&&end; end:;"), "no computed goto", "a switch"},
    {MAIN("int n = 0; n = @n ?: 2;"), "extension", "standard C11"},
    {"void f(int *p) {}\n" MAIN("int n __attribute__((@cleanup(f)));"), "'cleanup'", "yourself"},
    {"__attribute__((@constructor)) void f(void) {}\n" MAIN(""), "'constructor'", "yourself"},
    {"char @huge[1L << 32];\n" MAIN("huge[0]++;"), "far larger", "smaller"},
    {"int main(int argc, char **argv) { return **@argv; }\n", "no arguments", "main(void)"},
    {MAIN("int n = @undeclared;"), "undeclared identifier", ""},
};

// Returns the source without its @, and sets the lines that must follow the message.
static char *remove_mark(const char *marked, int *line, char **caret) {
    const char *mark = strchr(marked, '@');
    GString *source = g_string_erase(g_string_new(marked), mark - marked, 1);
    const char *start = source->str;
    *line = 1;
    for (const char *at = source->str; at < source->str + (mark - marked); at++) {
        if (*at == '\n') {
            ++*line;
            start = at + 1;
        }
    }
    int column = (int)(source->str + (mark - marked) - start);
    *caret = g_strdup_printf("\n    %.*s\n    %*s^", (int)strcspn(start, "\n"), start, column, "");
    return g_string_free(source, FALSE);
}

TEST_LOOP(refusal_has_place_reason_and_advice, G_N_ELEMENTS(refusals)) {
    int line = 0;
    char *caret = NULL;
    Compiled compiled = judge_compile(remove_mark(refusals[iteration].source, &line, &caret), true);
    ck_assert_ptr_null(compiled.program);
    test_contains(compiled.messages, g_strdup_printf("test.c:%d: error: ", line));
    test_contains(compiled.messages, caret);
    test_contains(compiled.messages, refusals[iteration].reason);
    test_contains(compiled.messages, refusals[iteration].advice);
}

static int count_errors(const char *messages) {
    return (int)g_strv_length(g_strsplit(messages, ": error: ", -1)) - 1;
}

TEST(each_fault_is_reported_once) {
    Compiled compiled = judge_compile(MAIN("float f = 1;\nf++;\nf++;\nvoid *p;\nf = 2;"), true);
    ck_assert_int_eq(count_errors(compiled.messages), 2);
}

TEST(a_refusal_inside_a_macro_names_the_line_that_uses_it) {
    Compiled compiled =
        judge_compile("#define HALF(n) ((n) * 0.5)\n" MAIN("int n = 1;\n\nn = HALF(n);"), true);
    test_contains(compiled.messages, "test.c:5: error: phones have no floating point");
}

TEST(lines_after_a_generic_selection_keep_their_numbers) {
    Compiled compiled = judge_compile(
        MAIN("int n = _Generic(1,\nunsigned\nlong: 2,\ndefault: 3);\nfloat f;"), true);
    test_contains(compiled.messages, "test.c:6: error: phones have no floating point");
}

TEST(a_program_needs_main) {
    test_contains(judge_compile("int start(void) { return 0; }\n", true).messages, "no 'main'");
}

static const char *const clashes[][2] = {
    {"static int count;", "static int count;"},
    {"static int count = 1;", "static int count;"},
    {"static int count = 1;", "static int count = 2;"},
    {"static int count;", "static char count[3];"},
    {"int count;", "int count;"},
    {"struct count { int a; };", "struct count { int a; };"},
    {"typedef int count;", "typedef long count;"},
    {"enum { count };", "enum { count };"},
    {"int count;", "static int count;"},
    {"static void count(void) {}", "static void count(void) {}"},
    {"static void count(void) {}", "static int count(int n) { return n; }"},
    {"static int count;", "static void count(void) {}"},
};

TEST_LOOP(one_name_in_two_files_is_an_error_that_names_both, G_N_ELEMENTS(clashes)) {
    test_write("one.c", g_strconcat(clashes[iteration][0], "\n" MAIN(""), NULL));
    test_write("two.c", g_strconcat("\n", clashes[iteration][1], "\n", NULL));
    TestRun run = test_expect(test_softkey("compile", "one.c", "two.c", "-o", "out"), 1);
    test_contains(run.err, "two.c:2: error: 'count' is defined in both one.c and two.c");
    test_contains(run.err, "one.c:1: note: ");
    ck_assert(!g_file_test("out", G_FILE_TEST_EXISTS));
}

TEST(a_header_without_a_guard_gets_one_error) {
    test_write("game.h",
               "typedef struct { int x; } Mob;\nstruct Level { int y; };\nenum { UP };\n");
    test_write("one.c", "#include \"game.h\"\n" MAIN(""));
    test_write("two.c", "#include \"game.h\"\n");
    TestRun run = test_expect(test_softkey("compile", "one.c", "two.c", "-o", "out"), 1);
    test_contains(run.err, "game.h:1: error: game.h is included twice");
    ck_assert_int_eq(count_errors(run.err), 1);
}
