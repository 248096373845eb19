#!/bin/sh
# Usage: api.sh check|record
# Compares the exported API with the record in .ci/api.export.
set -eu

module=github.com/brio-anim/brio
apidiff=$PWD/.bin/apidiff
record=$PWD/.ci/api.export
# Without this the record would hold the paths of whoever made it.
export GOFLAGS="$(go env GOFLAGS) -trimpath"

# apidiff exits with 0 whatever it finds, so its output decides.
check() {
	broken=$("$apidiff" -m -incompatible "$record" $module 2>"$scratch/log") || { cat "$scratch/log"; exit 2; }
	[ -z "$broken" ] || { printf 'Incompatible API changes:\n%s\n' "$broken"; return 1; }
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

[ "$1" = record ] && [ ! -e "$record" ] || check
if [ "$1" = record ]; then
	"$apidiff" -m -w "$record" $module
	exit
fi

# Show that the check can fail, on a copy with one name taken away. Most Gio
# values are aliases of a generic type, so the copy also loses one of its methods.
mkdir "$scratch/copy"
go list -f '{{.Dir}}' ./... | while read -r dir; do
	copy=$scratch/copy${dir#"$PWD"}
	mkdir -p "$copy"
	cp -R "$dir"/* "$copy"
done
cp go.mod go.sum "$scratch/copy"
cd "$scratch/copy"
rename() {
	grep -rlw --include='*.go' "$1" . | while read -r file; do
		sed "s/$1(/$1Renamed(/g" "$file" >edited && mv edited "$file"
	done
}
rename Gentle
rename Velocity
if check >found || ! grep -q 'Gentle: removed' found || ! grep -q 'gioanim.*Velocity.*removed' found; then
	echo "The API check missed a removed name:"
	cat found
	exit 1
fi
echo "The API is compatible with its record."
