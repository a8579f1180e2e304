// One voice. In the probe, 1 is a theme of 20 ticks, 2 a blip of 4, 3 an alarm of 8 and a higher
// priority, and 4 a whisper of a priority below the theme's.
#include "tests/devices/play.h"

static const char *trace_of(const char *handset, const char *events) {
    return play_in_emulator((Play){handset, SCENE_SOUND, .events = events}).trace;
}

TEST(music_comes_back_where_it_was_after_an_effect) {
    const char *trace = trace_of("nokia-6600", "1 1, 7 2, 14 end");
    ck_assert_str_eq(play_ticks_of(trace, "Player.start"), "1 7 11");
    ck_assert_str_eq(play_ticks_of(trace, "setLoopCount -1"), "1 11");
    ck_assert_str_eq(play_lines_after(trace, "setMediaTime "), "300000");
}

TEST(the_musics_player_is_kept_where_two_can_exist) {
    const char *trace = trace_of("siemens-c65", "1 1, 7 2, 14 5, 15 end");
    ck_assert_str_eq(play_ticks_of(trace, "createPlayer"), "1 7");
    ck_assert_str_eq(play_ticks_of(trace, "Player.stop"), "7");
    ck_assert_str_eq(play_ticks_of(trace, "Player.start"), "1 7 11");
    ck_assert_str_eq(play_ticks_of(trace, "Player.close"), "11 14");
}

TEST(a_sound_gives_way_only_to_its_own_priority_or_a_higher) {
    const char *trace = trace_of("nokia-6100", "1 2, 2 2, 3 3, 5 2, 6 1, 14 4, 15 5, 16 4, 18 end");
    ck_assert_str_eq(play_ticks_of(trace, "Sound.play 1"), "1 2 3 16");
    ck_assert_str_eq(play_ticks_of(trace, "Sound.play 0"), "11");
}

TEST(of_two_effects_in_one_tick_only_the_winner_is_opened) {
    const char *trace = trace_of("nokia-6600", "1 2, 1 3, 1 4, 3 end");
    ck_assert_str_eq(play_ticks_of(trace, "createPlayer"), "1");
    test_contains(trace, "audio/amr");
}

TEST(music_loops_where_the_handset_cannot) {
    ck_assert_str_eq(play_ticks_of(trace_of("siemens-c55", "1 1, 5 1, 45 end"), "Melody.play"),
                     "1 21 41");
}

TEST(volume_and_switches_silence_the_voice_and_bring_it_back) {
    const char *trace = trace_of("nokia-6100", "1 1, 3 6, 4 2, 6 7, 8 8, 9 3, 11 9, 13 end");
    ck_assert_str_eq(play_ticks_of(trace, "Sound.play"), "1 6 11");
    ck_assert_str_eq(play_ticks_of(trace, "Sound.stop"), "3 8");
    ck_assert_str_eq(play_lines_after(trace, "setGain "), "255, 102, 102");
}

static const char *const throwers[][2] = {
    {"siemens-c65", "Manager.createPlayer,Display.vibrate"},
    {"siemens-c65", "Player.prefetch"},
    {"siemens-c65", "Player.stop,Player.close,Player.setMediaTime"},
    {"siemens-m55", "Player.start,Player.close"},
    {"siemens-c55", "MelodyComposer.appendNote,Melody.stop,Vibrator.triggerVibrator"},
    {"nokia-6100", "Sound.play,Sound.stop,DeviceControl.startVibra"},
    {"samsung-e700", "AudioClip.new,Vibration.start"},
    {"sharp-gx10", "SoundTrack.play,SoundTrack.stop,DeviceControl.getDefaultDeviceControl"},
};

TEST_LOOP(a_call_that_throws_does_not_stop_the_game, G_N_ELEMENTS(throwers)) {
    HostJob job =
        play_job((Play){throwers[iteration][0], SCENE_SOUND, .events = "1 1, 3 2, 12 3, 25 exit"});
    job.throwing = throwers[iteration][1];
    HostRun run = play_on_host(job, 0);
    test_contains(run.trace, g_strsplit(job.throwing, ",", 2)[0]);
    test_contains(run.trace, "24 frame");
    test_contains(run.trace, "25 destroyed");
    ck_assert_int_eq(g_strv_length(g_strsplit(play_ticks_of(run.trace, "Player.close"), " ", -1)),
                     iteration == 0 ? 0
                                    : g_strv_length(g_strsplit(
                                          play_ticks_of(run.trace, "createPlayer"), " ", -1)));
}
