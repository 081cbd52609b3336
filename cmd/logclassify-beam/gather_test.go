package main

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/gather"
)

func TestAFileMayHoldMoreJobsThanAnAnalyzer(t *testing.T) {
	var data bytes.Buffer
	for n := range classify.MaxJobs + 7 {
		fmt.Fprintf(&data, `{"resource":{"type":"dataflow_step","labels":{"job_id":"2026-03-04_01_00_07-%019d"}},"textPayload":"ok"}`+"\n", n)
	}
	w := newWorkspace(t, map[string][]byte{"a.json": data.Bytes()})
	var entries []int64
	_, err := (&gatherer{options: new(classify.Options)}).gather(t.Context(), piece{Name: w.path("a.json")}, func(s *gather.State) error {
		entries = append(entries, s.Reading().Entries)
		return nil
	})
	if err != nil || !slices.Equal(entries, []int64{classify.MaxJobs, 7}) {
		t.Errorf("got %v, %v", entries, err)
	}
}
