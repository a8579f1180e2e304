#include "verifier/install.h"

#include "base/files.h"
#include "verifier/attributes.h"

#include <string.h>

#define MANIFEST_NAME "META-INF/MANIFEST.MF"
#define MIDLET_CLASS "javax/microedition/midlet/MIDlet"

typedef struct {
    const VerifierInput *input;
    const GPtrArray *entries;
    const Suite *suite;
    Attributes *manifest;
    Attributes *jad; // or NULL
    Diagnostics *diagnostics;
} Installer;

static const Attribute *require_in(const Installer *installer, const Attributes *attributes,
                                   const char *name) {
    const Attribute *attribute = attributes_find(attributes, name);
    if (attribute == NULL || attribute->value[0] == '\0') {
        diagnostics_error(installer->diagnostics, location_of_file(attributes->place),
                          "%s is missing or empty", name);
        return NULL;
    }
    return attribute;
}

// For the attributes that MIDP takes from either file.
static const Attribute *find_in_either(const Installer *installer, const char *name) {
    const Attribute *attribute = attributes_find(installer->manifest, name);
    return attribute != NULL ? attribute : attributes_find(installer->jad, name);
}

static const Attribute *require_in_either(const Installer *installer, const char *name) {
    const Attribute *attribute = find_in_either(installer, name);
    return attribute != NULL ? attribute : require_in(installer, installer->manifest, name);
}

static void check_identity(const Installer *installer, const Attributes *attributes) {
    require_in(installer, attributes, "MIDlet-Name");
    require_in(installer, attributes, "MIDlet-Vendor");
    const Attribute *version = require_in(installer, attributes, "MIDlet-Version");
    const Profile *profile = installer->input->profile;
    if (version == NULL) {
        return;
    }
    if (!g_regex_match_simple("^\\d+\\.\\d+(\\.\\d+)?$", version->value, G_REGEX_RAW, 0)) {
        diagnostics_error(installer->diagnostics, version->location,
                          "MIDlet-Version is '%s', and must be like 1.0 or 1.0.2", version->value);
    } else if (profile != NULL && profile_has_quirk(profile, "VersionNumberMustNotExceed99") &&
               g_regex_match_simple("[1-9]\\d\\d", version->value, G_REGEX_RAW, 0)) {
        diagnostics_error(installer->diagnostics, version->location,
                          "%s installs no MIDlet-Version with a part over 99", profile->id);
    }
}

static void check_agreement(const Installer *installer, const Attribute *in_jad) {
    const Attribute *in_manifest = attributes_find(installer->manifest, in_jad->name);
    if (in_manifest == NULL || g_str_has_prefix(in_jad->name, "MIDlet-Jar-")) {
        return;
    }
    if (strcmp(in_jad->value, in_manifest->value) != 0) {
        diagnostics_error(installer->diagnostics, in_jad->location,
                          "%s is '%s' in the JAD and '%s' in the manifest", in_jad->name,
                          in_jad->value, in_manifest->value);
    } else if (!g_string_equal(in_jad->typed, in_manifest->typed)) {
        diagnostics_warning(installer->diagnostics, in_jad->location,
                            "%s has other spaces around it than in the manifest, which stops some "
                            "handsets",
                            in_jad->name);
    } else if (in_manifest->wrapped) {
        diagnostics_warning(installer->diagnostics, in_manifest->location,
                            "%s is wrapped here and not in the JAD, which stops some handsets",
                            in_jad->name);
    }
}

static void check_jad(const Installer *installer) {
    const Attributes *jad = installer->jad;
    check_identity(installer, jad);
    require_in(installer, jad, "MIDlet-Jar-URL");
    const Attribute *size = require_in(installer, jad, "MIDlet-Jar-Size");
    size_t real_size = g_bytes_get_size(installer->input->jar);
    if (size != NULL &&
        !g_ascii_string_to_unsigned(size->value, 10, real_size, real_size, NULL, NULL)) {
        diagnostics_error(installer->diagnostics, size->location,
                          "MIDlet-Jar-Size is %s, and the JAR has %zu bytes", size->value,
                          real_size);
    }
    for (guint i = 0; i < jad->items->len; i++) {
        check_agreement(installer, jad->items->pdata[i]);
    }
}

// Returns why the handset could not start the class, or NULL.
static const char *midlet_fault(const Suite *suite, const char *name) {
    const ClassFile *class_file = g_hash_table_lookup(suite->by_name, name);
    if (class_file == NULL) {
        return g_hash_table_contains(suite->unreadable, name) ? NULL : "is not in the JAR";
    }
    if (!suite_is_assignable(suite, name, MIDLET_CLASS)) {
        return "does not extend MIDlet";
    }
    if ((class_file->access & (ACCESS_PUBLIC | ACCESS_ABSTRACT)) != ACCESS_PUBLIC) {
        return "is abstract or not public";
    }
    const ClassMember *constructor = class_file_find(class_file, "<init>", "()V");
    return constructor == NULL || !(constructor->access & ACCESS_PUBLIC)
               ? "has no public constructor without arguments"
               : NULL;
}

static void check_midlet(const Installer *installer, const Attribute *attribute) {
    g_auto(GStrv) parts = g_strsplit(attribute->value, ",", -1);
    if (g_strv_length(parts) != 3 || *g_strstrip(parts[0]) == '\0') {
        diagnostics_error(installer->diagnostics, attribute->location,
                          "%s must be a name, an icon or nothing, and a class, with two commas",
                          attribute->name);
        return;
    }
    const char *icon = g_strstrip(parts[1]);
    if (*icon != '\0' && entries_find(installer->entries, icon + (*icon == '/')) == NULL) {
        diagnostics_warning(installer->diagnostics, attribute->location,
                            "the icon of %s, %s, is not in the JAR", attribute->name, icon);
    }
    g_autofree char *name = g_strdelimit(g_strdup(g_strstrip(parts[2])), ".", '/');
    const char *fault = midlet_fault(installer->suite, name);
    if (fault != NULL) {
        diagnostics_error(installer->diagnostics, attribute->location, "the class of %s, '%s', %s",
                          attribute->name, parts[2], fault);
    }
}

static void check_midlets(const Installer *installer) {
    const Attribute *attribute = require_in_either(installer, "MIDlet-1");
    for (int next = 2; attribute != NULL; next++) {
        check_midlet(installer, attribute);
        g_autofree char *name = g_strdup_printf("MIDlet-%d", next);
        attribute = find_in_either(installer, name);
    }
}

// `standard` is "CLDC" or "MIDP". Of several versions with spaces between, the lowest counts.
static int asked_version(const Installer *installer, const char *name, const char *standard,
                         int offered) {
    const Attribute *attribute = require_in_either(installer, name);
    g_auto(GStrv) words = g_strsplit(attribute != NULL ? attribute->value : "", " ", -1);
    g_autofree char *pattern = g_strdup_printf("^%s-[1-9]\\.\\d(\\.\\d)?$", standard);
    int asked = 0;
    for (char **word = words; *word != NULL; word++) {
        if (g_regex_match_simple(pattern, *word, G_REGEX_RAW, 0)) {
            const char *digits = *word + strlen(standard) + 1;
            int version = (digits[0] - '0') * 10 + digits[2] - '0';
            asked = asked == 0 ? version : MIN(asked, version);
        }
    }
    if (attribute != NULL && asked == 0) {
        diagnostics_error(installer->diagnostics, attribute->location,
                          "%s is '%s', and must be like %s-1.0", name, attribute->value, standard);
    } else if (attribute != NULL && offered > 0 && asked > offered) {
        diagnostics_error(installer->diagnostics, attribute->location,
                          "%s asks for %s, and %s has %s %d.%d", name, attribute->value,
                          installer->input->profile->id, standard, offered / 10, offered % 10);
    }
    return asked;
}

static const Entry *find_manifest(const Installer *installer) {
    for (guint i = 0; i < installer->entries->len; i++) {
        const Entry *entry = installer->entries->pdata[i];
        if (g_ascii_strcasecmp(entry->name, MANIFEST_NAME) == 0 &&
            strcmp(entry->name, MANIFEST_NAME) != 0) {
            diagnostics_note(installer->diagnostics, location_of_file(installer->input->jar_path),
                             "the KVM minds letter case, so %s is no manifest", entry->name);
        }
    }
    return entries_find(installer->entries, MANIFEST_NAME);
}

InstallVersions install_check(const VerifierInput *input, const GPtrArray *entries,
                              const Suite *suite, Diagnostics *diagnostics) {
    Installer installer = {input, entries, suite, .diagnostics = diagnostics};
    const Entry *entry = find_manifest(&installer);
    if (entry == NULL) {
        diagnostics_error(diagnostics, location_of_file(input->jar_path),
                          "there is no manifest, " MANIFEST_NAME);
        return (InstallVersions){0};
    }
    g_autofree char *place = g_strdup_printf("%s(" MANIFEST_NAME ")", input->jar_path);
    g_autoptr(Attributes) manifest = attributes_read(entry->bytes, place, true, diagnostics);
    g_autoptr(Attributes) jad =
        input->jad ? attributes_read(input->jad, input->jad_path, false, diagnostics) : NULL;
    installer.manifest = manifest;
    installer.jad = jad;
    check_identity(&installer, manifest);
    if (jad != NULL) {
        check_jad(&installer);
    }
    check_midlets(&installer);
    const Profile *profile = input->profile;
    int cldc = asked_version(&installer, "MicroEdition-Configuration", "CLDC",
                             profile != NULL ? profile->cldc : 0);
    int midp = asked_version(&installer, "MicroEdition-Profile", "MIDP",
                             profile != NULL ? profile->midp : 0);
    return (InstallVersions){cldc, midp};
}
