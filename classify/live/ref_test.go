package live_test

import (
	"testing"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const someID = "2026-03-04_01_00_07-17293866963799895596"

func TestParseRef(t *testing.T) {
	const console = "https://console.cloud.google.com/"
	whole := live.Ref{Project: "acme", Region: "us-east1", ID: someID}
	for text, want := range map[string]live.Ref{
		" " + someID + "\n":                           {ID: someID},
		"launcher-2026030401000717293866963799895596": {ID: someID},
		console + "dataflow/jobs/us-east1/" + someID + ";step=a;bottomTab=JOB_LOGS?authuser=1&project=acme": whole,
		"<" + console + "dataflow/jobsDetail/locations/us-east1/jobs/" + someID + "?project=acme>":          whole,
		"console.cloud.google.com/dataflow/jobs/us-east1/" + someID + "?project=acme;x=1":                   whole,
		console + "logs/query;query=job_id%3D%22" + someID + "%22?project=example.com%3Aacme":               {Project: "example.com:acme", ID: someID},
	} {
		if got, err := live.ParseRef(text); got != want || err != nil {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "orders-nightly", someID + `" OR "1`, "2026-13-04_01_00_07-1", console + "dataflow/jobs?project=acme"} {
		if got, err := live.ParseRef(text); !fault.Is(err, fault.Invalid) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestMalformedRefMakesNoCall(t *testing.T) {
	w := newWorld(t)
	for _, ref := range []live.Ref{{ID: someID}, {Project: "acme/logs", ID: someID}, {Project: "acme", Region: `x" OR "y`, ID: someID}, {Project: "acme", ID: "1"}} {
		if _, err := w.client.Job(t.Context(), ref, nil); !fault.Is(err, fault.Invalid) {
			t.Errorf("%+v: got %v", ref, err)
		}
	}
	w.wantCallsAtMost(0)
}

func FuzzParseRef(f *testing.F) {
	f.Add("https://console.cloud.google.com/dataflow/jobs/europe-west1/2026-03-04_01_00_07-4417;step=?project=acme")
	f.Add("launcher-202603040100074417")
	f.Fuzz(func(t *testing.T, text string) {
		ref, err := live.ParseRef(text)
		if again, errAgain := live.ParseRef(ref.ID); err == nil && (errAgain != nil || again.ID != ref.ID) {
			t.Errorf("%q gives the id %q, which is not one: %v", text, ref.ID, errAgain)
		}
	})
}
