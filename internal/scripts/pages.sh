#!/bin/sh
# Profiles the layout of each page of the showcase. Time in the standard library
# counts toward the function that called it.
set -eu

mkdir -p out
go test -c -o out/pages.test ./gioexample
for page in Gallery Inbox Curves Springs Time Timeline; do
	out/pages.test -test.run '^$' -test.bench "Page/^$page\$" -test.benchtime 15000x -test.cpuprofile out/page.prof |
		awk -v page=$page '/^Benchmark/ { printf "%-9s %4.0f µs", page, $3 / 1000 }'
	go tool pprof -top -nodefraction 0 -unit ms -focus 'showcase\)\.Layout$' -show '^(github.com|gioui.org|golang.org)/' out/pages.test out/page.prof 2>/dev/null |
		awk '$2 ~ /%$/ { all += $1 } $6 ~ /brio\/(frame|gioanim|internal|spring|tween)/ { brio += $1 } END { printf "   brio %4.1f %%\n", 100 * brio / all }'
done
