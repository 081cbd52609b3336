package render_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
)

// The file is a report as version 1 wrote it. It must never be regenerated.
const storedReport = "../../testdata/stored/report-v1.json"

func TestAStoredReportOpensWholeAndIsWrittenBackTheSame(t *testing.T) {
	stored, err := os.ReadFile(storedReport)
	if err != nil {
		t.Fatal(err)
	}
	var report classify.Report
	decoder := json.NewDecoder(bytes.NewReader(stored))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&report); err != nil {
		t.Fatal(err)
	}
	var written strings.Builder
	if err := render.JSON(&written, &report); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(stored), written.String()); diff != "" {
		t.Errorf("(-stored +written):\n%s", diff)
	}
}

func TestJSONWithNoJobsHasAnEmptyList(t *testing.T) {
	var written strings.Builder
	if err := render.JSON(&written, &classify.Report{}); err != nil || !json.Valid([]byte(written.String())) || !strings.Contains(written.String(), `"jobs": []`) {
		t.Errorf("wrote %q, error %v", written.String(), err)
	}
}
