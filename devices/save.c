// Saves in record stores.
//
// A save is a checksum of what follows (FNV-1a, four bytes, low first), the version, and the
// game's bytes. A slot has two places, a and b: a save goes into the free one, and only then is the
// other erased. A place is one store of one record, or as many such stores as the handset's limit
// demands, for some limit a record and some a store. No record is ever rewritten. A store's name is
// the slot's digit, the place's letter, and the part in two letters: "0aaa", "0aba"...
#include "devices/api/rms.h"
#include "devices/backend.h"

enum {
    DEVICE_SAVE_VERSION_AT = 4,
    DEVICE_SAVE_HEADER = 5,
    // An eighth is left for the store's own bookkeeping.
    DEVICE_SAVE_PART = QUIRK_RMS_LIMITED && HANDSET_MAX_RECORD > 0
                           ? HANDSET_MAX_RECORD - HANDSET_MAX_RECORD / 8
                           : 0x1000000
};

static int device_save_place; // twice the slot, plus 1 for b

static JavaString *device_save_name(int part) {
    static char name[4];
    name[0] = (char)('0' + device_save_place / 2);
    name[1] = (char)('a' + device_save_place % 2);
    name[2] = (char)('a' + part % 26);
    name[3] = (char)('a' + part / 26);
    return java_string_new(name, 4);
}

static uint32_t device_save_checksum(JavaBytes *save) {
    uint32_t sum = 2166136261U;
    for (int i = DEVICE_SAVE_VERSION_AT; i < java_bytes_length(save); i++) {
        sum = (sum ^ (uint8_t)java_bytes_get(save, i)) * 16777619U;
    }
    return sum;
}

static JavaBytes *device_save_get_part(int part) {
    JavaRecordStore *store = java_record_store_open(device_save_name(part), false);
    if (!store) {
        return NULL;
    }
    JavaBytes *bytes = java_record_store_get_record(store, 1);
    java_record_store_close(store);
    return bytes;
}

// Returns the save in the current place, or NULL unless it is whole.
static JavaBytes *device_save_load(void) {
    JavaBytes *save = java_bytes_new(0);
    int length = 0;
    JavaBytes *more;
    for (int part = 0; (more = device_save_get_part(part)) != NULL; part++) {
        JavaBytes *joined = java_bytes_new(length + java_bytes_length(more));
        java_bytes_copy(save, 0, joined, 0, length);
        java_bytes_copy(more, 0, joined, length, java_bytes_length(more));
        save = joined;
        length = java_bytes_length(save);
    }
    if (length < DEVICE_SAVE_HEADER) {
        return NULL;
    }
    uint32_t sum = device_save_checksum(save);
    for (int i = 0; i < DEVICE_SAVE_VERSION_AT; i++, sum >>= 8) {
        if (java_bytes_get(save, i) != (int8_t)sum) {
            return NULL;
        }
    }
    return save;
}

// Returns the slot's save, or NULL, and makes its place the current one.
static JavaBytes *device_save_find(int slot) {
    device_assert(slot >= 0 && slot < DEVICE_SAVE_SLOTS);
    device_save_place = slot * 2;
    JavaBytes *save = device_save_load();
    if (save) {
        return save;
    }
    device_save_place++;
    return device_save_load();
}

// Erases the current place from that part on. Deleting cannot tell where the parts end: some
// emulators report success for a store that is not there.
static void device_save_clear(int part) {
    do {
        java_record_store_delete(device_save_name(part));
    } while (device_save_get_part(++part));
}

static bool device_save_store(JavaBytes *save) {
    int part = 0;
    for (int offset = 0; offset < java_bytes_length(save); offset += DEVICE_SAVE_PART) {
        device_save_clear(part);
        JavaRecordStore *store = java_record_store_open(device_save_name(part++), true);
        if (!store) {
            return false;
        }
        int left = java_bytes_length(save) - offset;
        int id = java_record_store_add_record(store, save, offset,
                                              left < DEVICE_SAVE_PART ? left : DEVICE_SAVE_PART);
        if (!java_record_store_close(store) || id != 1) {
            return false;
        }
    }
    device_save_clear(part); // an interrupted erase may have left later parts
    return true;
}

bool device_save_write(int slot, int version, const uint8_t *bytes, int length) {
    device_assert(version >= 0 && version <= 255);
    device_save_find(slot);
    JavaBytes *save = java_bytes_new(DEVICE_SAVE_HEADER + length);
    java_bytes_set(save, DEVICE_SAVE_VERSION_AT, version);
    for (int i = 0; i < length; i++) {
        java_bytes_set(save, DEVICE_SAVE_HEADER + i, bytes[i]);
    }
    uint32_t sum = device_save_checksum(save);
    for (int i = 0; i < DEVICE_SAVE_VERSION_AT; i++, sum >>= 8) {
        java_bytes_set(save, i, (int)sum);
    }

    device_save_place ^= 1;
    bool stored = device_save_store(save);
    if (stored) {
        device_save_place ^= 1;
    }
    device_save_clear(0); // the old save, or the remains of the new
    return stored;
}

int device_save_read(int slot, uint8_t *bytes, int capacity) {
    JavaBytes *save = device_save_find(slot);
    if (!save) {
        return -1;
    }
    for (int i = 0; i < capacity; i++) {
        int at = DEVICE_SAVE_HEADER + i;
        bytes[i] = at < java_bytes_length(save) ? (uint8_t)java_bytes_get(save, at) : 0;
    }
    return (uint8_t)java_bytes_get(save, DEVICE_SAVE_VERSION_AT);
}

void device_save_erase(int slot) {
    device_save_place = slot * 2 + 1; // first the one that a reader tries last
    device_save_clear(0);
    device_save_place--;
    device_save_clear(0);
}
