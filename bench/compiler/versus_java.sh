#!/bin/bash
# Usage: versus_java.sh SOFTKEY JAVA-LIBRARY FOLDER [PROGRAM...]
# Builds each program from C with Softkey, and from Java with ecj and ProGuard, checks that both
# print the same, and compares their deflated bytes and their CPU time under `java -Xint`.
set -euo pipefail

declare -r softkey=$1 library=$2 work=$3 here=$(dirname "$0")
declare -ri runs=${RUNS:-25}
shift 3

build_java() {
    local -r source=$1 folder=$2
    mkdir -p "$folder/plain" "$folder/java"
    ecj -nowarn -g:none -source 1.3 -target cldc1.1 -d "$folder/plain" "$source"
    proguard -injars "$folder/plain" -outjars "$folder/java" -libraryjars "$library" -dontwarn \
        -microedition -optimizationpasses 5 -overloadaggressively -allowaccessmodification \
        -keep 'public class C { public static void main(java.lang.String[]); }' >/dev/null
}

# Of every file in a folder, each by itself as in a JAR, less gzip's 18 bytes of wrapping.
deflated_bytes() {
    local -i total=0
    local file
    for file in "$1"/*; do
        total+=$(gzip -9 -n <"$file" | wc -c)-18
    done
    echo "$total"
}

cpu_milliseconds() {
    local -r TIMEFORMAT='%3U + %3S'
    local -r seconds=$({ time java -Xint -cp "$1" C >"$1.txt"; } 2>&1)
    awk "BEGIN { print int(($seconds) * 1000) }"
}

compare() {
    local -r name=$1 folder=$work/$1
    local -i ours=999999 theirs=999999 run time
    rm -rf "$folder"
    "$softkey" compile "$here/$name/program.c" -o "$folder/softkey" >/dev/null
    build_java "$here/$name/C.java" "$folder"
    for ((run = 0; run < runs; run++)); do
        time=$(cpu_milliseconds "$folder/softkey")
        ours=$((time < ours ? time : ours))
        time=$(cpu_milliseconds "$folder/java")
        theirs=$((time < theirs ? time : theirs))
    done
    cmp "$folder/softkey.txt" "$folder/java.txt"
    echo "$name $(deflated_bytes "$folder/softkey") $(deflated_bytes "$folder/java") $ours $theirs" |
        awk '{ printf "%-8s %8d %6d %6.2f %10d %6d %6.2f\n", $1, $2, $3, $2 / $3, $4, $5, $4 / $5 }'
}

printf '%-8s %8s %6s %6s %10s %6s %6s\n' program 'bytes: C' Java ratio 'CPU ms: C' Java ratio
for program in ${*:-"$here"/*/}; do
    compare "$(basename "$program")"
done
