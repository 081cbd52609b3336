package dataflow

import "testing"

func TestPipeline(t *testing.T) {
	for name, want := range map[string]string{
		"orders-nightly":                              "orders-nightly",
		"orders-nightly-3fa91c07":                     "orders-nightly",
		"orders-20260304-3fa91c07":                    "orders",
		"orders-2026-03-04-09-00-07":                  "orders",
		"orders-20260304t090007z":                     "orders",
		"orders-1772614807":                           "orders",
		"orders-0b9e3f1c-2a4d-4c6e-8f10-1234567890ab": "orders",
		"wordcount-build-0304090007-9c1d2e":           "wordcount-build",
		"beamapp-build-0304090007-123456-k3x9q2zw":    "beamapp-build",
		"orders-v2":       "orders-v2",
		"shard-12":        "shard-12",
		"orders-backfill": "orders-backfill",
		"":                "",
	} {
		if got := Pipeline(name); got != want {
			t.Errorf("%q is of pipeline %q, want %q", name, got, want)
		}
	}
}
