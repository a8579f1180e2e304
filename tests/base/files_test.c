#include "tests/support/test.h"

TEST(text_loses_its_byte_order_mark_and_carriage_returns) {
    test_write("a.txt", "\xEF\xBB\xBFone\r\ntwo\rthree\n");
    ck_assert_str_eq(files_read_text("a.txt", diagnostics_new()), "one\ntwo\nthree\n");
}

TEST(an_empty_file_is_empty_text) {
    test_write("a.txt", "");
    ck_assert_str_eq(files_read_text("a.txt", diagnostics_new()), "");
}

TEST(other_encodings_are_refused_by_line) {
    test_write("a.txt", "one\r\ntwo \xCF\xF0\n");
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert_ptr_null(files_read_text("a.txt", diagnostics));
    test_contains(diagnostics_text(diagnostics), "a.txt:2: error: this is not UTF-8");
}

TEST(a_caret_stands_under_its_character) {
    Diagnostics *diagnostics = diagnostics_new();
    diagnostics_error(diagnostics, (Location){"a.c", 3, 7, "\t\"я\" x"}, "no");
    ck_assert_str_eq(diagnostics_text(diagnostics),
                     "a.c:3: error: no\n    \t\"я\" x\n    \t    ^\n");
}
