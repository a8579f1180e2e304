// libFuzzer's entry. FUZZ_TARGET names the parser.
#include "tests/fuzz/targets.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    fuzz_run(g_getenv("FUZZ_TARGET"), input);
    return 0;
}
