// The seeds, and every input with which libFuzzer once brought a parser down.
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <string.h>

// A file's name is its target, a hyphen and any words; "-refused" among them gives the right
// result.
TEST(each_input_is_taken_or_refused_as_its_name_says) {
    const char *folder = test_source("tests/fuzz/inputs");
    test_expect(test_run("cp", test_source("games/hello/assets/hero.png"), "."), 0);
    GStrv names = files_list(folder);
    ck_assert_ptr_nonnull(*names);
    for (; *names != NULL; names++) {
        const char *target = g_strndup(*names, strcspn(*names, "-"));
        bool accepted = fuzz_run(target, test_read(g_build_filename(folder, *names, NULL)));
        ck_assert_msg(accepted == (strstr(*names, "-refused") == NULL), "%s", *names);
    }
}
