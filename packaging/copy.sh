#!/bin/sh
# Copies files and folders of the project, less what building a game leaves in them. What an
# earlier copy left is removed first: a stale source in core/ would be merged into games.
# Usage: copy.sh DESTINATION PATH...
set -eu
destination=$1
shift
install -d "$destination"
for path in "$@"; do
    rm -rf "${destination:?}/$path"
done
umask 022
tar -c --exclude='.*' --exclude=dist --mode=u=rwX,go=rX "$@" |
    tar -x --no-same-owner -C "$destination"
