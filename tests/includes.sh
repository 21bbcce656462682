#!/bin/sh
# Fails on a circle of includes between folders, or between modules. A module is NAME.c, NAME.h and
# NAME_internal.h, and a system's own folder belongs to the one above it.
set -eu
cd "$(dirname -- "$0")/.."

includes=$(grep -r --include='*.[ch]' '^#include "' core tail hud tests |
    sed -E 's/:#include "(.*)".*/ \1/; s#/(unix|x11|win32)/#/#g; s/(_internal)?\.[ch]( |$)/\2/g')
echo "$includes" | sed -E 's#/[^/ ]*( |$)#\1#g' | tsort >/dev/null
echo "$includes" | tsort >/dev/null
