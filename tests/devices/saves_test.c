// The probe's digits are listed in probe/saves.c.
#include "tests/devices/play.h"

static const char *emulate(const char *events) {
    return play_in_emulator((Play){"nokia-6100", SCENE_SAVES, .events = events, .saves = "saves"})
        .trace;
}

static HostJob job_of(const char *events) {
    return play_job((Play){"nokia-6100", SCENE_SAVES, .events = events, .saves = "saves"});
}

TEST(a_save_lasts_until_it_is_erased_and_slots_are_apart) {
    const char *trace = emulate("1 0, 2 2, 3 8");
    ck_assert_str_eq(play_reports(trace, REPORT_VERSION), "0 0");
    ck_assert_str_eq(play_reports(trace, REPORT_CONTENT), "99099 99099");
    trace = emulate("1 0, 2 9, 3 0");
    ck_assert_str_eq(play_reports(trace, REPORT_VERSION), "3 0");
    ck_assert_str_eq(play_reports(trace, REPORT_CONTENT), "2002 99099");
}

TEST(a_save_of_another_version_is_filled_or_cut_to_fit) {
    const char *trace = emulate("1 1, 2 0, 3 3, 4 0, 5 1, 6 4");
    ck_assert_str_eq(play_reports(trace, REPORT_VERSION), "2 4 2");
    ck_assert_str_eq(play_reports(trace, REPORT_CONTENT), "1 3003 1");
}

TEST(the_red_key_leaves_time_to_save) {
    emulate("1 exit");
    ck_assert_str_eq(play_reports(emulate("1 0"), REPORT_CONTENT), "2002");
}

// Over a save of one part, one of two parts takes five changes: two stores are made and filled, and
// the old one is deleted. The old save is in either of the slot's places.
TEST_LOOP(a_power_cut_leaves_a_whole_save, 5) {
    bool second_place = iteration % 2 == 1;
    HostJob job = job_of(second_place ? "1 2, 2 1, 3 3" : "2 1, 3 3");
    job.power_cut = (second_place ? 5 : 2) + 1 + iteration;
    test_contains(play_on_host(job, 0).trace, "3 power cut");
    const char *contents = play_reports(emulate("1 4, 2 2, 3 0"), REPORT_CONTENT);
    ck_assert_msg(strcmp(contents, "1 2002") == 0 ||
                      (iteration == 4 && strcmp(contents, "3003 2002") == 0),
                  "read %s", contents);
}

TEST(a_damaged_save_reads_as_none_and_can_be_replaced) {
    play_on_host(job_of("1 2"), 0);
    char **stores = files_list("saves");
    ck_assert_uint_eq(g_strv_length(stores), 1);
    char *path = g_build_filename("saves", stores[0], NULL);
    GByteArray *record = g_bytes_unref_to_array(test_read(path));
    record->data[9] ^= 4;
    ck_assert(files_write(path, record->data, record->len, diagnostics_new()));
    HostRun run = play_on_host(job_of("1 0, 2 1, 3 0"), 0);
    ck_assert_str_eq(play_reports(run.trace, REPORT_CONTENT), "99099 1");
}

TEST(a_full_store_keeps_the_old_save) {
    play_on_host(job_of("1 2"), 0);
    HostJob job = job_of("1 1, 2 0");
    job.throwing = "RecordStore.addRecord";
    HostRun run = play_on_host(job, 0);
    ck_assert_str_eq(play_reports(run.trace, REPORT_WRITTEN), "0");
    ck_assert_str_eq(play_reports(run.trace, REPORT_CONTENT), "2002");
}
