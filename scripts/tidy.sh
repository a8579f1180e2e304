#!/bin/sh
# Runs clang-tidy on one C file and the header of the same name.
# Usage: tidy.sh BUILD FILE COMPILER-FLAG...
set -eu
file=$2
shift 2
report=$(clang-tidy-19 --quiet --header-filter='^\./' "$file" -- "$@" 2>&1) || {
    echo "$report" >&2
    exit 1
}
