#!/bin/sh
# Usage: wine.sh COMMAND...
# Runs a command with Wine set to a prefix of the project's own, in out/.wine.
set -eu

# The prefix links to /. Its dot keeps Go tools, such as the linter, from walking the whole disk.
export WINEPREFIX="$PWD/out/.wine" WINEDEBUG=-all
# Wine is to fetch neither Mono nor Gecko, and to leave the desktop's menus alone.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
mkdir -p "$WINEPREFIX"
trap 'wineserver -k || true' EXIT
wine wineboot

# Go's runtime needs ProcessPrng, which Wine 8 lacks. RtlGenRandom, exported as SystemFunction036, does the same.
library="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
if [ ! -e "$library" ]; then
	printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$WINEPREFIX/prng.def"
	ld -m i386pep --shared --entry 0 -o "$library" "$WINEPREFIX/prng.def"
fi
"$@"
