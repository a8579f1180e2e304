#include "formats/rtttl.h"
#include "tests/sound/fixtures.h"

static char *spell(const Melody *melody) {
    GString *text = g_string_new("");
    for (guint i = 0; i < melody->notes->len; i++) {
        MelodyNote note = melody_note(melody, i);
        g_string_append_printf(text, "%d/%.0f ", note.pitch, note.milliseconds);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static const char *const spellings[] = {
    "Tune:d=4,o=5,b=120:a4,8c#6.,p,2b",
    "Tune:d=4,o=5,b=120:a4,8c#.6,p,2b\r\n",
    "\xEF\xBB\xBF\r\n My tune : D = 4 , O = 5 , B = 120 :\r\n A4, 8C#6., P,\r\n\r\n 2B,\r\n",
    "Part 2: the \xE9nd:b=120,o=5,l=15,s=n:4a4,8.c#6,8p,8p,2h",
    "\xD0\x9C\xD0\xB8\xD1\x80:d=4;o=5;bpm=120:a4;8#c6.;p;2b",
    ":d=4 o=5 b=120:a4 8db6. p 2b",
    "\357\273\277d=4,o=5,b=120:a4\n8c_6.\np\n2b5",
    "\"Tune:d=4,o=5,b=120:a4,8\nc#6.,\xC2\xA0p,,2 b\";",
};

TEST_LOOP(a_tune_reads_alike_however_it_is_typed, G_N_ELEMENTS(spellings)) {
    ck_assert_str_eq(spell(fixture_melody(spellings[iteration])), "69/500 85/375 -1/500 83/1000");
    ck_assert(rtttl_recognise(g_bytes_new(spellings[iteration], strlen(spellings[iteration]))));
}

TEST(missing_defaults_are_those_of_the_standard) {
    ck_assert_str_eq(spell(fixture_melody("x::c")), "84/952");
    ck_assert_str_eq(spell(fixture_melody("x:c")), "84/952");
}

TEST(lengths_need_not_be_powers_of_two) {
    ck_assert_str_eq(spell(fixture_melody("x:d=12,b=100:c,3c..,e#")), "84/200 84/1400 89/200");
}

static const char *const mistakes[][2] = {
    {"x:d=4:c,\r\nd,\r\n8x5,e", "tune:3: error: '8x5' is not a note"},
    {"x:d=4:c,0d", "'0d' is not a note"},
    {"x:d=4:c9", "'c9' is not a note"},
    {"x:d=4:c,8", "'8' is not a note"},
    {"x:d=4,b=0:c", "'b=0' is not a tempo"},
    {"x:d=4,b=99999999999999:c", "is not a tempo"},
    {"x:d=,o=5:c", "'d=' is not a length"},
    {"x:tempo=90:c", "'tempo=90' is not a default"},
    {"x:d=4:c,d\ny:d=8:e", "tune:2: error: ':e' follows the notes of a tune"},
    {"x:d=4:", "no notes"},
    {"c,d,e", "not an RTTTL tune"},
    {"", "not an RTTTL tune"},
};

TEST_LOOP(a_mistake_is_named_with_its_line, G_N_ELEMENTS(mistakes)) {
    Diagnostics *diagnostics = diagnostics_new();
    const char *text = mistakes[iteration][0];
    ck_assert_ptr_null(rtttl_parse(g_bytes_new(text, strlen(text)), "tune", diagnostics));
    test_contains(diagnostics_text(diagnostics), mistakes[iteration][1]);
}

TEST(a_tune_of_hours_is_refused) {
    GString *text = g_string_new("x:d=1,b=4:");
    for (int i = 0; i < 61; i++) {
        g_string_append(text, "c,");
    }
    Diagnostics *diagnostics = diagnostics_new();
    ck_assert_ptr_null(rtttl_parse(g_string_free_to_bytes(text), "tune", diagnostics));
    test_contains(diagnostics_text(diagnostics), "at most 60 minutes");
}
