package logparse

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// drawYAML draws lines that make members, and lines that put them within strings and brackets or end the document.
func drawYAML(t *rapid.T) string {
	members := []string{"labels:\n  a: b", "labels:\n  a: c\n  d: ''", "resource:\n  labels:\n    job_id: j\n  type: t", "labels: {}", "resource:", "labels:x: y",
		"labels:\n  a: &x |+\n    b\n", "resource:\n  a: *x", "labels:\n- a", "labels:\n  a: b\r...\r", "labels:\n  a: b\u0085c: d", "labels:\n  a,", "severity: INFO", "a: b"}
	others := []string{"---", "...", "", "# note", "  e: f", `text: "`, `end"`, "text: '", "end'", "text: |", "list: [", "a]", "map: {", "{", "a}", "a", "? a", "b: *x", "\tc: d"}
	lines := rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(members), rapid.SampledFrom(members), rapid.SampledFrom(others)), 1, 6).Draw(t, "lines")
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line break"))
}

func TestYAMLRepeatsChangeNoRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var practised yamlRepeats
		for range 30 {
			document := drawYAML(t)
			want, wantErr := yamlToJSON(document)
			if got, err := practised.toJSON(document); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
				t.Fatalf("%q: got %s, %v; want %s, %v", document, got, err, want, wantErr)
			}
		}
	})
}

func TestYAMLRepeatsAreUsedAndBounded(t *testing.T) {
	var y yamlRepeats
	step := strings.Repeat("s", 1000)
	for i := range 2 * maxYAMLRepeatBytes / len(step) {
		got, err := y.toJSON(fmt.Sprintf("---\nlabels:\n  step_id: %s%d\nseverity: INFO", step, i))
		if want := fmt.Sprintf(`{"labels":{"step_id":"%s%d"},"severity":"INFO"}`, step, i); got != want || err != nil {
			t.Fatalf("got %s, %v", got, err)
		}
		if i == 0 && len(y.short) > len(step) {
			t.Errorf("all of the document was parsed: %s", y.short)
		}
	}
	if len(y.known)*len(step) > maxYAMLRepeatBytes {
		t.Errorf("%d members are remembered", len(y.known))
	}
}
