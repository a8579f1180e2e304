#include "base/cache.h"
#include "tests/support/test.h"

#include <unistd.h>

static GBytes *make_slowly(void *context) {
    g_atomic_int_inc((int *)context);
    g_usleep(20000);
    return g_bytes_new_static("result", 6);
}

static void *ask(void *context) {
    return cache_get("test", g_bytes_new_static("input", 5), make_slowly, context);
}

TEST(threads_do_equal_work_once) {
    int made = 0;
    GThread *other = g_thread_new("other", ask, &made);
    GBytes *own = ask(&made);
    ck_assert(g_bytes_equal(own, g_thread_join(other)));
    ck_assert_int_eq(made, 1);
}

TEST(a_stored_result_that_is_cut_short_is_not_used) {
    GBytes *input = g_bytes_new_static("input", 5);
    GBytes *result = g_bytes_new_static("result", 6);
    cache_use_folder("cache");
    cache_store("test", input, result);
    ck_assert(g_bytes_equal(cache_load("test", input), result));
    ck_assert_ptr_null(cache_load("other", input));
    const char *folder = g_build_filename("cache", files_list("cache")[0], NULL);
    const char *path = g_build_filename(folder, files_list(folder)[0], NULL);
    ck_assert_int_eq(truncate(path, (off_t)g_bytes_get_size(test_read(path)) - 1), 0);
    ck_assert_ptr_null(cache_load("test", input));
}
