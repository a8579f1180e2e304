#include "cli/port.h"
#include "cli/verb.h"
#include "preproc/preproc.h"

#include <stdio.h>

static bool merge(const Port *port, const char *headers_folder, Diagnostics *diagnostics) {
    PreprocOptions options = {.assets_header = port->assets_header};
    if (headers_folder != NULL) {
        g_autoptr(GPtrArray) headers = preproc_headers(port->game, port->profile, &options);
        return files_write_entries(headers_folder, headers, diagnostics);
    }
    g_autofree char *unit = preproc_merge(port->game, port->profile, &options, diagnostics);
    return unit != NULL && fputs(unit, stdout) != EOF;
}

static Status run_merge(int argc, char **argv, Diagnostics *diagnostics) {
    g_autofree char *handset = NULL;
    g_autofree char *headers_folder = NULL;
    const GOptionEntry options[] = {
        {"handset", 0, 0, G_OPTION_ARG_FILENAME, &handset, "An id, or a profile file", "H"},
        {"headers", 0, 0, G_OPTION_ARG_FILENAME, &headers_folder,
         "Write only prelude.h, handset.h and assets.h, for an editor or a linter", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    if (!verb_parse(&verb_merge, options, 0, 1, &argc, &argv)) {
        return STATUS_BAD_USAGE;
    }
    if (handset == NULL) {
        return verb_usage_error(&verb_merge, "give a --handset");
    }
    g_autoptr(Port) port = port_open(argc > 1 ? argv[1] : ".", handset, diagnostics);
    bool merged = port != NULL && port_load_assets(port, diagnostics) &&
                  merge(port, headers_folder, diagnostics);
    return merged ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Verb verb_merge = {"merge", "[GAME] --handset H",
                         "Print the one unit of C that a port is compiled from", run_merge};
