package templatecheck

import (
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func FuzzAdd(f *testing.F) {
	f.Add("apache-beam[gcp]==2.61.0 # pinned\n-e ./lib\n")
	f.Add(`[{"Config":{"Entrypoint":["sh"],"User":"app","Env":["A=b"]},"Architecture":"arm64"}]`)
	f.Add(`{"sdkInfo":{"language":"GO"},"metadata":{"parameters":[{"name":"jobName"}]}}`)
	f.Fuzz(func(t *testing.T, file string) {
		c := New(rules.Builtin())
		err := c.Add("file", strings.NewReader(file))
		if jobs := c.Jobs(); (err == nil) != (len(jobs) == 1) {
			t.Errorf("error %v, with %d jobs", err, len(jobs))
		}
	})
}
