// Package bench measures brio beside its peers, on the same work in one run.
// Each pair is two sub-benchmarks, impl=peer and impl=brio, so that benchstat
// can print their ratio: see `make bench`. The tests check that both sides of a
// pair compute the same values.
package bench
