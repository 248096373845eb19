#!/bin/sh
# Usage: api.sh check|record
# Compares the exported API with the record in .ci/api.export. An incompatible change
# passes only if CHANGELOG.md has its name in backticks: `spring.Gentle`,
# `gioanim.Drag.Friction`, `gioanim.List.Layout`, or a removed package's import path.
set -eu

case ${1-} in
check | record) ;;
*) echo "Usage: api.sh check|record" >&2 && exit 2 ;;
esac

module=github.com/brio-anim/brio
apidiff=$PWD/.bin/apidiff
record=$PWD/.ci/api.export
changelog=$PWD/CHANGELOG.md
# Without this the record would hold the paths of whoever made it.
export GOFLAGS="$(go env GOFLAGS) -trimpath"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# compare lists the incompatible changes since the record. apidiff exits with 0 whatever it finds.
compare() {
	"$apidiff" -m -incompatible "$record" $module >"$scratch/changes" 2>"$scratch/log" || { cat "$scratch/log" && exit 2; }
}

# check prints the changes that the changelog $1 doesn't name, and fails if there are any.
check() {
	awk '
	# identifier turns "./gioanim/shape.(*T[K]).M" into "shape.T.M".
	function identifier(subject) {
		if (sub(/^package /, "", subject)) return subject
		while (gsub(/\[[^][]*\]/, "", subject)) {}
		gsub(/[(*)]/, "", subject)
		sub(/^.*\//, "", subject)
		# For a promoted method, apidiff gives the outer type without its package.
		if (split(subject, part, ", method set of ") == 2) {
			sub(/^.*\./, "", part[1])
			return "PACKAGE." part[2] "." part[1]
		}
		return subject
	}
	function isNamed(name) {
		if (!sub(/^PACKAGE\./, "", name)) return index(text, "`" name "`")
		sub(/\./, "[.]", name)
		return text ~ ("`[a-z0-9]+[.]" name "`")
	}
	FILENAME == ARGV[1] { text = text $0 "\n"; next }
	# These notes are about a change that also has a line of its own.
	/^(! second, different message|  first: |  second: )/ { next }
	!/^- .*: / { print "Unexpected output from apidiff: " $0; failed = 1; next }
	{
		colon = index($0, ": ")
		name = identifier(substr($0, 3, colon - 3))
		if (isNamed(name) || printed[name]++) next
		if (!failed) print "Incompatible API changes that CHANGELOG.md does not name:"
		print "- `" name "`" substr($0, colon)
		failed = 1
	}
	END { exit failed }' "$1" "$scratch/changes"
}

# The showcase is not API, and apidiff takes only whole modules, so it is given a copy without it.
go list -f '{{.Dir}}' ./... >"$scratch/packages"
while read -r dir; do
	relative=${dir#"$PWD"/}
	case $relative in gioexample | gioexample/*) continue ;; esac
	mkdir -p "$scratch/copy/$relative"
	cp -R "$dir"/* "$scratch/copy/$relative"
done <"$scratch/packages"
cp go.mod go.sum "$scratch/copy"
cd "$scratch/copy"

if [ "$1" = check ] || [ -e "$record" ]; then
	compare
	check "$changelog"
fi
if [ "$1" = record ]; then
	"$apidiff" -m -w "$record" $module
	exit
fi

# Show that the check can fail and pass, with a function taken from the copy. Most
# Gio values are aliases of a generic type, so the copy also loses one of its methods.
rename() {
	grep -rlw --include='*.go' "$1" . | while read -r file; do
		sed "s/$1(/$1Renamed(/g" "$file" >edited && mv edited "$file"
	done
}
rename Gentle
rename Velocity
compare

cat >near-misses.md <<'END'
`spring` `Gentle` spring.Gentle `spring.Gent` `spring.GentleRenamed` `tween.Gentle`
`gioanim` `gioanim.Value` `Value.Velocity` `gioanim.Velocity` `gioanim.Value.SetVelocity`
END
if check near-misses.md >unnamed || ! grep -qF '`spring.Gentle`: removed' unnamed || ! grep -qF '`gioanim.Value.Velocity`: removed' unnamed; then
	echo "The API check passed a removal that the changelog does not name:"
	cat unnamed
	exit 1
fi
cat "$changelog" near-misses.md unnamed >named.md
if ! check named.md; then
	echo "The API check refused removals that the changelog names."
	exit 1
fi
echo "The API is compatible with its record, except as CHANGELOG.md says."
