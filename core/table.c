#include "core/table.h"

#include "core/pack.h"

// The packer stores the numbers, their differences or the differences of those: whichever
// deflates best.
static int table_differences;
static int table_value, table_step;
static int table_remaining;

int table_open(int id) {
    pack_open(id, 0);
    table_remaining = pack_read_number();
    table_differences = pack_read_byte();
    table_value = 0;
    table_step = 0;
    return table_remaining;
}

int table_next(void) {
    unsigned stored = pack_read_number();
    table_step = table_step * (table_differences >> 1) + (stored >> 1 ^ -(stored & 1));
    table_value = (table_differences != 0 ? table_value : 0) + (unsigned)table_step;
    if (--table_remaining == 0) {
        pack_close();
    }
    return table_value;
}

void table_load_data(int id, uint8_t *bytes) {
    pack_open(id, 0);
    for (int left = java_bytes_length(pack_bytes) - pack_position; left > 0; left--) {
        *bytes++ = pack_read_byte();
    }
    pack_close();
}
