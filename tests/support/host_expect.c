#include "tests/support/host.h"
#include "tests/support/test.h"

static const char *emulator_trace(const HostJob *job) {
    GStrvBuilder *command = g_strv_builder_new();
    g_strv_builder_add_many(command, g_getenv("SOFTKEY"), "run", job->game, "--handset",
                            job->handset, "--headless", "--trace", "emulator.trace", NULL);
    if (job->replay != NULL) {
        g_strv_builder_add_many(command, "--replay", job->replay, NULL);
    }
    if (job->ticks > 0) {
        g_strv_builder_add_many(command, "--ticks", g_strdup_printf("%d", job->ticks), NULL);
    }
    test_expect(test_run_argv((const char **)g_strv_builder_end(command)), 0);
    return test_read_text("emulator.trace");
}

HostRun host_expect_as_emulator(HostJob job) {
    job.saves = NULL;
    HostRun run = host_run(job);
    ck_assert_msg(run.status == 0, "on %s the host ended with %d: %s", job.handset, run.status,
                  run.err);
    test_contains(run.trace, " frame ");
    char **host = g_strsplit(run.trace, "\n", -1);
    char **emulator = g_strsplit(emulator_trace(&job), "\n", -1);
    for (int i = 0; host[i] != NULL || emulator[i] != NULL; i++) {
        if (g_strcmp0(host[i], emulator[i]) != 0) {
            ck_abort_msg("on %s line %d of the trace is '%s' on the host and '%s' in the emulator",
                         job.handset, i + 1, host[i], emulator[i]);
        }
    }
    return run;
}
