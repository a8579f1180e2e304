// Classes by ecj and ProGuard, and JARs made of them.
#ifndef TESTS_VERIFIER_FIXTURES_H
#define TESTS_VERIFIER_FIXTURES_H

#include "tests/support/test.h"

#define FIXTURE_IDENTITY "MIDlet-Name: Game\nMIDlet-Vendor: Us\nMIDlet-Version: 1.0\n"
#define FIXTURE_VERSIONS "MicroEdition-Configuration: CLDC-1.0\nMicroEdition-Profile: MIDP-1.0\n"
#define FIXTURE_MANIFEST FIXTURE_IDENTITY FIXTURE_VERSIONS "MIDlet-1: Game, , Game\n"

// Returns the path of something that tests/verifier/rules.mk made.
const char *fixture_path(const char *relative_path);

// Returns the manifest, if any, and the game's classes as `tool` wrote them.
GPtrArray *fixture_entries(const char *tool, const char *manifest);

// Writes game.jar.
void fixture_write_jar(const GPtrArray *entries);

#endif
