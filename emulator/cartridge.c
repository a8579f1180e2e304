#include "emulator/cartridge.h"

static GVariant *variant_of_bytes(GBytes *bytes) {
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, true);
}

GVariant *cartridge_save(const Cartridge *cartridge) {
    GVariantBuilder entries;
    g_variant_builder_init(&entries, G_VARIANT_TYPE("a(ayay)"));
    for (guint i = 0; i < cartridge->entries->len; i++) {
        const Entry *entry = cartridge->entries->pdata[i];
        g_variant_builder_add(&entries, "(^ay@ay)", entry->name, variant_of_bytes(entry->bytes));
    }
    GVariant *arrays = g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, cartridge->array_bytes->data,
                                                 cartridge->array_bytes->len, sizeof(int));
    return g_variant_new("(@aya(ayay)@ai^aay)", variant_of_bytes(cartridge->library), &entries,
                         arrays, cartridge->reference_statics);
}

void cartridge_restore(Cartridge *cartridge, GVariant *saved) {
    g_autoptr(GVariant) library = NULL;
    g_autoptr(GVariantIter) entries = NULL;
    g_autoptr(GVariantIter) arrays = NULL;
    g_variant_get(saved, "(@aya(ayay)ai^aay)", &library, &entries, &arrays,
                  &cartridge->reference_statics);
    // A copy, for the library is read as ELF structures and must be aligned.
    cartridge->library = g_bytes_new(g_variant_get_data(library), g_variant_get_size(library));
    cartridge->entries = entries_new();
    const char *name = NULL;
    for (GVariant *content; g_variant_iter_next(entries, "(^&ay@ay)", &name, &content);) {
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(content);
        g_variant_unref(content);
        entries_add(cartridge->entries, name, bytes);
    }
    cartridge->array_bytes = g_array_new(false, false, sizeof(int));
    for (int bytes; g_variant_iter_next(arrays, "i", &bytes);) {
        g_array_append_val(cartridge->array_bytes, bytes);
    }
}

void cartridge_free(Cartridge *cartridge) {
    g_clear_pointer(&cartridge->profile, profile_free);
    g_free(cartridge->name);
    g_clear_pointer(&cartridge->library, g_bytes_unref);
    g_clear_pointer(&cartridge->entries, g_ptr_array_unref);
    g_clear_pointer(&cartridge->array_bytes, g_array_unref);
    g_strfreev(cartridge->reference_statics);
    g_free(cartridge);
}
