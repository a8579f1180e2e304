// softkey compile, as a user runs it.
#include "tests/compiler/judge.h"

TEST(several_files_make_one_class_that_java_runs) {
    test_write("with space/include/twice.h", "int twice(int value);\nextern int calls;\n");
    test_write("twice.c", "#include <twice.h>\nint calls;\n"
                          "int twice(int value) { calls++; return value * 2; }\n");
    test_write("main.c", "#include <stdio.h>\n#include <twice.h>\n"
                         "int main(void) { putchar(twice(HALF)); return calls + EXTRA; }\n");
    test_expect(test_softkey("compile", "main.c", "-Iwith space/include", "twice.c", "-D",
                             "HALF=33", "-DEXTRA", "-o", "out/classes"),
                0);
    ck_assert_str_eq(test_expect(test_run("java", "-cp", "out/classes", "C"), 2).out, "B");
}

TEST(a_failed_assertion_ends_the_program_as_abort_does) {
    test_write("main.c", "#include <assert.h>\n#include <stdio.h>\n"
                         "int main(void) { assert(putchar('a') == 'b'); putchar('c'); }\n");
    test_expect(test_softkey("compile", "main.c", "-o", "out"), 0);
    ck_assert_str_eq(test_expect(test_run("java", "-cp", "out", "C"), 134).out, "a");
}

TEST(mistakes_on_the_command_line_are_named) {
    test_write("main.c", "int main(void) { return 0; }\n");
    test_contains(test_expect(test_softkey("compile", "main.c"), 2).err, "-o");
    test_expect(test_softkey("compile", "-o", "out"), 2);
    test_contains(test_expect(test_softkey("compile", "absent.c", "-o", "out"), 1).err, "absent.c");
}
