#!/bin/sh
# Usage: wine-exec.sh PROGRAM [ARGUMENT...]
# Runs a test program under Wine. Its output goes through a file, since Wine's
# services inherit it and may outlive the program, and go test would wait for them.
output=$(mktemp) || exit
trap 'cat "$output"; rm "$output"' EXIT
wine "$@" > "$output" 2>&1
