#!/bin/sh
# Prints the man page. Its commands and options come from the program's own help.
# Usage: manual.sh SOFTKEY
set -eu
softkey=$1

print_command() {
    "$softkey" "$1" --help | sed -n -E '
        s/\\/\\e/g
        s/\[OPTION(\.\.\.|…|\?)\] ?//
        2 { s/^ *(.*)/.SS \1/; s/-/\\-/g; p; d }
        4 { s/$/./p; d }
        /^  -h, --help/d
        /^  -/ { s/^  (-[^ ]*( -[^ ]*)?) +(.*)/.TP\n.B \1\n\\\&\3./; s/-/\\-/g; p }'
}

cat <<END
.TH SOFTKEY 1 "" "$("$softkey" --version)" "User Commands"
.SH NAME
softkey \- write a game once in C, and build it for every J2ME handset
.SH SYNOPSIS
.B softkey
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Softkey compiles a game's C sources and packs its assets into a JAR and a JAD for each handset,
under that handset's size limit and without a JDK.
It plays the same source on the desktop with the handset's screen, keys, sound, memory and faults.
.PP
.I GAME
is a folder with a game.ini, by default the current one.
.I H
is a handset's id, as
.B softkey handsets
lists them, or the path of a profile.
Results go to standard output, and diagnostics to standard error.
.SH COMMANDS
END
for command in $("$softkey" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
    print_command "$command"
done
cat <<'END'
.SH EXIT STATUS
0 when done, 1 when the input is at fault, 2 for wrong usage.
.SH FILES
.TP
.IB GAME /game.ini
The game's name and its assets.
.TP
.IB GAME /handsets/
Profiles of your own.
.TP
.IB GAME /ports/
Sources and assets that replace the game's for some handsets.
.TP
.IB GAME /.softkey/
The cache.
It is safe to delete.
.SH EXAMPLES
.nf
softkey new pong && cd pong
softkey run \-\-handset nokia\-6100
softkey build \-\-all
.fi
.SH SEE ALSO
The tutorial and the reference, in
.I share/doc/softkey
under the prefix where softkey is installed.
END
