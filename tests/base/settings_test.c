#include "base/settings.h"
#include "tests/support/test.h"

static const char *const same_files[] = {
    "[sprite my hero]\nfile = герой 1.png\nframe = 16x24\n",
    "\xEF\xBB\xBF[sprite my hero]\r\nfile = герой 1.png\r\nframe = 16x24",
    "; remark\n\n  [ Sprite   my hero ]  ; remark\n\n\tFILE=герой 1.png  \n# remark\nFrame = 16 X "
    "24\n",
    "[sprite my hero]\rfile = \"герой 1.png\" ; remark\rframe\u00A0= 16x24 ; remark\r",
};

TEST_LOOP(files_as_people_type_them_read_alike, G_N_ELEMENTS(same_files)) {
    test_write("a.ini", same_files[iteration]);
    Diagnostics *diagnostics = diagnostics_new();
    GPtrArray *sections = settings_read("a.ini", diagnostics);
    ck_assert_str_eq(diagnostics_text(diagnostics), "");
    const Section *section = settings_find(sections, "sprite", "my hero");
    ck_assert_str_eq(section_text(section, "file", ""), "герой 1.png");
    int width = 0;
    int height = 0;
    ck_assert(section_size(section, "frame", 100, &width, &height, diagnostics));
    ck_assert_int_eq(width * 100 + height, 1624);
}

static const char *const bad_files[][2] = {
    {"name = x\n", "a.ini:1: error: 'name' comes before any [section]"},
    {"[game]\n\nname\n", "a.ini:3: error: expected 'key = value'"},
    {"[game\n", "a.ini:1: error: a section's heading"},
    {"[game]\na = 1\nA = 2\n", "a.ini:3: error: 'A' is already set on line 2"},
    {"[image a]\n[IMAGE a]\n", "a.ini:2: error: [IMAGE a] is already on line 1"},
};

TEST_LOOP(faults_name_their_line, G_N_ELEMENTS(bad_files)) {
    test_write("a.ini", bad_files[iteration][0]);
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert_ptr_null(settings_read("a.ini", diagnostics));
    test_contains(diagnostics_text(diagnostics), bad_files[iteration][1]);
}

TEST(long_names_long_values_and_empty_sections_are_kept) {
    const char *name = g_strnfill(120, 'n');
    const char *value = g_strnfill(3000, 'v');
    test_write("a.ini", g_strdup_printf("[data empty]\n[data %s]\nfile = %s\n", name, value));
    GPtrArray *sections = settings_read("a.ini", diagnostics_new());
    ck_assert_ptr_nonnull(settings_find(sections, "data", "empty"));
    ck_assert_str_eq(section_text(settings_find(sections, "data", name), "file", ""), value);
}

TEST(a_number_is_whole_and_in_range) {
    static const char *const refused[] = {"", "12x", "1.5", "101", "-1", "99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        Section *section = section_new("game", "", location_of_file("a.ini"));
        section_set(section, "rate", refused[i], location_of_line("a.ini", 7));
        Diagnostics *diagnostics = diagnostics_new();
        int rate = 5;
        ck_assert(!section_integer(section, "rate", 0, 100, &rate, diagnostics));
        ck_assert_int_eq(rate, 5);
        test_contains(diagnostics_text(diagnostics), "a.ini:7: error: 'rate'");
    }
}

TEST(accents_are_composed_in_text_and_left_alone_in_paths) {
    test_write("a.ini", "[text a]\nname = и\u0306\nfile = и\u0306\n");
    const Section *section = settings_find(settings_read("a.ini", diagnostics_new()), "text", "a");
    ck_assert_str_eq(section_text(section, "name", ""), "\u0439");
    ck_assert_str_eq(section_text(section, "file", ""), "и\u0306");
}
