// The kind `table`: numbers from a CSV file or a formula. core/table.c reads its one part:
//
//     number    how many values
//     byte      how many times they were replaced by their differences: 0, 1 or 2
//     numbers   the results, with the sign in the lowest bit
#include "formats/spreadsheet.h"
#include "packer/deflate.h"
#include "packer/kind.h"

#include <math.h>

enum { MAX_GENERATED = 65536, MAX_DIFFERENCES = 2 };

typedef enum { SINE, ARCTANGENT, RECIPROCAL } Formula;
static const char *const formula_names[] = {"sine", "arctangent", "reciprocal", NULL};

typedef struct {
    int rows, columns;
    int64_t *values;
} Table;

static void free_table(void *state) {
    g_free(((Table *)state)->values);
    g_free(state);
}

static Table *new_table(Asset *asset, int rows, int columns) {
    Table *table = g_new(Table, 1);
    *table = (Table){rows, columns, g_new(int64_t, rows *columns)};
    asset->state = table;
    return table;
}

static bool forbid_key(const Asset *asset, const char *key, const char *reason,
                       Diagnostics *diagnostics) {
    return section_find(asset->section, key) == NULL ||
           diagnostics_error(diagnostics, asset_location(asset, key), "'%s' %s", key, reason);
}

static double evaluate(Formula formula, int index, int length, int period) {
    switch (formula) {
    case SINE:
        return sin(2 * G_PI * index / period);
    case ARCTANGENT:
        return atan2(index, MAX(length - 1, 1)) / (2 * G_PI);
    default:
        return 1.0 / MAX(index, 1);
    }
}

static bool generate(Asset *asset, int scale, Diagnostics *diagnostics) {
    const Section *section = asset->section;
    int formula = 0, length = 0, period = 0;
    if (!section_choice(section, "generate", formula_names, &formula, diagnostics) ||
        !section_integer(section, "length", 1, MAX_GENERATED, &length, diagnostics) ||
        !section_integer(section, "period", 1, G_MAXINT, &period, diagnostics) ||
        !forbid_key(asset, "file", "cannot stand with 'generate'", diagnostics) ||
        (formula != SINE && !forbid_key(asset, "period", "is only for a sine", diagnostics))) {
        return false;
    }
    if (length == 0 || scale == 0) {
        return diagnostics_error(diagnostics, section->location,
                                 "a generated table needs a 'length' and a 'scale'");
    }
    Table *table = new_table(asset, length, 1);
    for (int i = 0; i < length; i++) {
        table->values[i] = llround(scale * evaluate(formula, i, length, period ? period : length));
    }
    return true;
}

static bool take_values(Table *table, const Spreadsheet *sheet, int scale, const char *path,
                        Diagnostics *diagnostics) {
    double least = 0, most = 0;
    for (guint i = 0; i < sheet->values->len; i++) {
        double value = g_array_index(sheet->values, double, i);
        Location place =
            location_of_line(path, g_array_index(sheet->lines, int, i / sheet->columns));
        if (scale == 0 && value != floor(value)) {
            return diagnostics_error(diagnostics, place,
                                     "%.10g is not a whole number; give the table a 'scale', such "
                                     "as 256, to multiply its numbers by",
                                     value);
        }
        double scaled = round(value * MAX(scale, 1));
        least = MIN(least, scaled);
        most = MAX(most, scaled);
        if (least < INT32_MIN || most > (least < 0 ? INT32_MAX : (double)UINT32_MAX)) {
            return diagnostics_error(diagnostics, place,
                                     "the numbers run from %.15g to %.15g, which no type of 32 "
                                     "bits holds",
                                     least, most);
        }
        table->values[i] = (int64_t)scaled;
    }
    return true;
}

// Of columns with the same name, the first counts.
static void define_columns(Asset *asset, char **names) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(seen, g_strdup(""));
    for (int i = 0; names != NULL && names[i] != NULL; i++) {
        if (g_hash_table_add(seen, asset_symbol(names[i]))) {
            g_autofree char *suffix = g_strconcat("column ", names[i], NULL);
            asset_define(asset, suffix, i);
        }
    }
}

static bool read_file(Asset *asset, int scale, Diagnostics *diagnostics) {
    if (!forbid_key(asset, "length", "goes with 'generate'", diagnostics) ||
        !forbid_key(asset, "period", "goes with 'generate'", diagnostics)) {
        return false;
    }
    g_autofree char *path = asset_file(asset, diagnostics);
    g_autoptr(Spreadsheet) sheet = path == NULL ? NULL : spreadsheet_read(path, diagnostics);
    if (sheet == NULL) {
        return false;
    }
    define_columns(asset, sheet->names);
    return take_values(new_table(asset, sheet->rows, sheet->columns), sheet, scale, path,
                       diagnostics);
}

static bool read_table(Asset *asset, Diagnostics *diagnostics) {
    int scale = 0;
    if (!section_integer(asset->section, "scale", 1, G_MAXINT, &scale, diagnostics)) {
        return false;
    }
    return section_find(asset->section, "generate") != NULL ? generate(asset, scale, diagnostics)
                                                            : read_file(asset, scale, diagnostics);
}

// Signed types come first, since the JVM reads them without a mask.
static const char *narrowest_type(const Table *table) {
    static const struct {
        const char *name;
        int64_t least, most;
    } types[] = {{"int8_t", INT8_MIN, INT8_MAX},    {"uint8_t", 0, UINT8_MAX},
                 {"int16_t", INT16_MIN, INT16_MAX}, {"uint16_t", 0, UINT16_MAX},
                 {"int32_t", INT32_MIN, INT32_MAX}, {"uint32_t", INT64_MIN, INT64_MAX}};
    int64_t least = 0, most = 0;
    for (int i = 0; i < table->rows * table->columns; i++) {
        least = MIN(least, table->values[i]);
        most = MAX(most, table->values[i]);
    }
    int type = 0;
    while (least < types[type].least || most > types[type].most) {
        type++;
    }
    return types[type].name;
}

static GByteArray *encode(const Table *table, int differences) {
    GByteArray *part = g_byte_array_new();
    part_put_number(part, table->rows * table->columns);
    part_put_byte(part, differences);
    uint32_t before[MAX_DIFFERENCES] = {0};
    for (int i = 0; i < table->rows * table->columns; i++) {
        uint32_t value = (uint32_t)table->values[i];
        for (int order = 0; order < differences; order++) {
            value -= before[order];
            before[order] += value;
        }
        part_put_number(part, value << 1 ^ -(value >> 31));
    }
    return part;
}

static bool convert_table(Asset *asset, Diagnostics *diagnostics G_GNUC_UNUSED) {
    const Table *table = asset->state;
    int best = 0;
    size_t least = SIZE_MAX;
    for (int differences = 0; differences <= MAX_DIFFERENCES; differences++) {
        g_autoptr(GByteArray) part = encode(table, differences);
        size_t size = deflate_estimate(part->data, part->len);
        if (size < least) {
            least = size;
            best = differences;
        }
    }
    asset_add_part(asset, encode(table, best));
    asset_define_text(asset, "type", narrowest_type(table));
    asset_define(asset, "rows", table->rows);
    asset_define(asset, "columns", table->columns);
    asset_define(asset, "length", table->rows * table->columns);
    return true;
}

static bool recognise_table(const char *path, GBytes *content G_GNUC_UNUSED) {
    return kind_has_extension(path, ".csv .tsv");
}

static bool inspect_table(Asset *asset, Inspection *inspection,
                          Diagnostics *diagnostics G_GNUC_UNUSED) {
    const Table *table = asset->state;
    json_t *values = json_array();
    for (int i = 0; i < table->rows * table->columns; i++) {
        json_array_append_new(values, json_integer(table->values[i]));
    }
    json_object_update_new(inspection->facts, json_pack("{s:i, s:i, s:s, s:o}", "rows", table->rows,
                                                        "columns", table->columns, "type",
                                                        narrowest_type(table), "values", values));
    return true;
}

const Kind kind_table = {
    .name = "table",
    .keys = (const char *const[]){"generate", "length", "period", "scale", NULL},
    .read = read_table,
    .convert = convert_table,
    .free_state = free_table,
    .recognise = recognise_table,
    .inspect = inspect_table,
};
