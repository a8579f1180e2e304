// 0 reads. 1, 2 and 3 write 10, 20 and 25,000 bytes, each filled with its digit and of that
// version. 4 reads the large save, 8 reads another slot, and 9 erases.
#include "devices/device.h"
#include "probe.h"

#include <string.h>

// The large save passes the smallest limit that any handset has.
#if HANDSET_MAX_RECORD > 0
static uint8_t bytes[25000];
#else
static uint8_t bytes[20];
#endif

static void read_save(int slot, int capacity) {
    memset(bytes, 99, sizeof bytes);
    probe_report(REPORT_VERSION, device_save_read(slot, bytes, capacity) + 1);
    probe_report(REPORT_CONTENT, bytes[0] + 1000 * bytes[capacity - 1]);
}

void saves_act(int digit) {
    if (digit >= 1 && digit <= 3) {
        memset(bytes, digit, sizeof bytes);
        int length = digit == 3 ? (int)sizeof bytes : 10 * digit;
        probe_report(REPORT_WRITTEN, device_save_write(0, digit, bytes, length));
    } else if (digit == 0 || digit == 4 || digit == 8) {
        read_save(digit == 8, digit == 4 ? (int)sizeof bytes : 20);
    } else if (digit == 9) {
        device_save_erase(0);
    }
}
