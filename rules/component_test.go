package rules

import "testing"

func TestTheComponentAndTheSearchForAFrame(t *testing.T) {
	for _, c := range []struct{ frame, exception, want string }{
		{"org.apache.beam.sdk.io.gcp.bigquery.StorageApiFlush$Fn.process(StorageApiFlush.java:9)", "java.lang.NullPointerException",
			"BigQueryIO's Storage Write API sink: NullPointerException+StorageApiFlush"},
		{"org.apache.beam.sdk.io.gcp.bigquery.WriteTables.finish(Unknown Source)", "", "BigQueryIO: WriteTables"},
		{"org.apache.beam.sdk.io.pulsar.Reader.next(Reader.java:9)", "a.Exceptions$Closed", "a Beam connector: Closed+Reader"},
		{`File "/usr/lib/python3.11/site-packages/apache_beam/runners/worker/data_plane.py", line 9, in get`, "KeyError", "the Python SDK harness: KeyError+data_plane"},
		{"/go/pkg/mod/github.com/apache/beam/sdks/v2@v2.60.0/go/pkg/beam/core/runtime/exec/plan.go:12 +0x1", "panic", "the Go SDK harness: panic+plan"},
		{"org.apache.beam.Odd&q=x#.run(Odd.java:9)", "a.B)&x=<i>Error", "Beam's Java SDK: Error+Odd"},
	} {
		got := adviceTexts(Builtin(), []Fix{{Text: "{component}: {issue_search}"}}, Values{"sdk_frame": {c.frame}, "exception": {c.exception}})
		if got[0] != c.want {
			t.Errorf("%s: got %q, want %q", c.frame, got[0], c.want)
		}
	}
}
