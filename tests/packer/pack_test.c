#include "core/pack.h"
#include "packer/kind.h"
#include "tests/packer/art.h"

#include <string.h>

static GPtrArray *write_data(int seed, int count, int longest, const char *settings) {
    GRand *random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(settings);
    GPtrArray *all = g_ptr_array_new();
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(all,
                        art_random_data(random, g_rand_int_range(random, 1, longest >> i % 8)));
        char *path = g_strdup_printf("game/assets/%d", i);
        ck_assert(files_write_bytes(path, all->pdata[i], diagnostics_new()));
        g_string_append_printf(text, "[data n%d]\nfile = %d\nload = %d\n", i, i, i % 3);
    }
    art_write_game(text->str);
    return all;
}

static void expect_data(Phone *phone, const GPtrArray *all) {
    for (int i = (int)all->len - 1; i >= 0; i--) {
        int id = phone_constant(phone, "DATA_N%d", i);
        ck_assert(g_bytes_equal(phone_bytes(PHONE(phone, pack_load)(id, 0)), all->pdata[i]));
        ck_assert_ptr_null(PHONE(phone, pack_load)(id, 1));
    }
    ck_assert(!PHONE(phone, pack_has)(0));
}

TEST_LOOP(random_data_comes_back_from_entries_that_fit_the_heap, 4) {
    bool lzma = iteration % 2;
    bool leaks = iteration / 2;
    GPtrArray *all = write_data(iteration, 48, 24000, lzma ? "compression = LZMA\n" : "");
    const char *profile =
        art_write_profile("nokia-6100", leaks ? "quirks = getResourceAsStreamMemoryLeak\n" : "");
    Phone *phone = phone_open("game", profile, "");
    expect_data(phone, all);
    size_t stored = 0;
    size_t given = 0;
    for (guint i = 0; i < phone->entries->len; i++) {
        size_t size = g_bytes_get_size(((Entry *)phone->entries->pdata[i])->bytes);
        ck_assert_uint_le(size, 204800 / 8);
        stored += size;
    }
    for (guint i = 0; i < all->len; i++) {
        given += g_bytes_get_size(all->pdata[i]);
    }
    ck_assert_int_eq(stored < given / 2, lzma);
    ck_assert_int_eq(phone->opens == (int)phone->entries->len, leaks);
}

TEST(more_entries_than_letters_are_found) {
    GPtrArray *all = write_data(1, 120, 900, "");
    Phone *phone = phone_open("game", art_write_profile("nokia-6100", "max_block = 1024\n"), "");
    ck_assert_int_gt(phone->entries->len, 10);
    expect_data(phone, all);
}

TEST(numbers_come_back) {
    const int numbers[] = {0, 127, 128, 16383, 16384, 1 << 28, INT_MAX, -1, INT_MIN, -300};
    GByteArray *part = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        part_put_number(part, numbers[i]);
        part_put_short(part, numbers[i]);
    }
    ck_assert(files_write("game/assets/a", part->data, part->len, diagnostics_new()));
    art_write_game("[data a]\nfile = a\n");
    Phone *phone = phone_open("game", "nokia-6100", "");
    ck_assert(PHONE(phone, pack_open)(1, 0));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        ck_assert_int_eq(PHONE(phone, pack_read_number)(), numbers[i]);
        ck_assert_int_eq(PHONE(phone, pack_read_short)(), (int16_t)numbers[i]);
    }
}

TEST(what_is_never_named_is_left_out) {
    test_write("game/assets/a", "a");
    art_write_game("[data a]\nfile = a\n[data b]\nfile = a\ngroup = g\n[data c]\nfile = a\n"
                   "[data d]\nfile = a\ngroup = G\n");
    Phone *phone = phone_open("game", "nokia-6100", "");
    ck_assert_int_eq(phone_constant(phone, "GROUP_G"), phone_constant(phone, "DATA_B"));
    ck_assert_int_eq(phone_constant(phone, "GROUP_G") + 1, phone_constant(phone, "DATA_D"));
    ck_assert_int_eq(phone_constant(phone, "GROUP_G_COUNT"), 2);
    GHashTable *named = g_hash_table_new(g_str_hash, g_str_equal);
    ck_assert_int_eq(packer_pack(phone->packer, named, diagnostics_new())->len, 0);
    g_hash_table_add(named, "GROUP_G");
    g_hash_table_add(named, "DATA_C");
    phone->entries = packer_pack(phone->packer, named, diagnostics_new());
    for (int letter = 'A'; letter <= 'D'; letter++) {
        ck_assert_int_eq(PHONE(phone, pack_has)(phone_constant(phone, "DATA_%c", letter)),
                         letter != 'A');
    }
}

TEST(an_optional_asset_that_the_heap_cannot_hold_is_left_out) {
    test_write("game/assets/large", g_strnfill(90000, 'a'));
    art_write_game("[data a]\nfile = large\noptional = yes\n");
    ck_assert(!PHONE(phone_open("game", "nokia-6100", ""), pack_has)(1));
    ck_assert(PHONE(phone_open("game", "nokia-6300", ""), pack_has)(1));
}

TEST(names_stay_text_in_the_header) {
    test_write("game/assets/мой файл", "a");
    art_write_game("[data Ёжик в тумане]\nfile = мой файл\n[data x */ \"$(y)\" \\]\n"
                   "file = мой файл\n[data café 日]\nfile = мой файл\n");
    Phone *phone = phone_open("game", "nokia-6100", "");
    ck_assert_int_eq(phone_constant(phone, "DATA_EZHIK_V_TUMANE"), 1);
    ck_assert_int_eq(phone_constant(phone, "DATA_X_Y"), 2);
    ck_assert_int_eq(phone_constant(phone, "DATA_CAFE_U65E5"), 3);
}

static const struct {
    const char *settings, *message;
} faults[] = {
    {"[data a-b]\nfile = a\n[data a b]\nfile = a\n", "game.ini:7: error: DATA_A_B would be"},
    {"[data ?]\nfile = a\n", "needs a name with a letter or a digit"},
    {"[data a]\n", "needs 'file = FILE'"},
    {"[data a]\nfile = a\noptinal = yes\n", "'optional'"},
    {"[data a]\nfile = a\ngroup = g\n[image b]\nfile = a\ngroup = g\n", "a group holds one kind"},
    {"reduce = colors\n", "'colours'"},
    {"compression = zip\n", "lzma"},
    {"[data a]\nfile = large\n", "has room for"},
    {"[tiles a]\nfile = a\n", "needs the size of a tile"},
    {"[image a]\nfile = a\nscale = 1.5\n", "game.ini:7: error: "},
};

TEST_LOOP(faults_in_game_ini_are_named, G_N_ELEMENTS(faults)) {
    test_write("game/assets/a", "a");
    test_write("game/assets/large", g_strnfill(90000, 'a'));
    art_write_game(faults[iteration].settings);
    test_contains(phone_refusal("game", "nokia-6100"), faults[iteration].message);
}
