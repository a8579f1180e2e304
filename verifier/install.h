// What a handset's installer asks of the manifest and the JAD.
#ifndef VERIFIER_INSTALL_H
#define VERIFIER_INSTALL_H

#include "verifier/suite.h"
#include "verifier/verifier.h"

// The versions that a suite asks for, or 0 where it does not say.
typedef struct {
    int cldc, midp;
} InstallVersions;

// Reports what would stop the JAR's `entries`, whose classes are `suite`, from installing or
// starting.
InstallVersions install_check(const VerifierInput *input, const GPtrArray *entries,
                              const Suite *suite, Diagnostics *diagnostics);

#endif
