package logparse

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/internal/logline"
)

// readLogLine reads a line that "logs --format json" wrote into e, and the entries that it was joined from into r.parts.
func (r *record) readLogLine(e *Entry, raw string) (err error) {
	var line logline.Record
	if err := json.NewDecoder(strings.NewReader(raw)).Decode(&line); err != nil {
		return fmt.Errorf("%w: %w", errNotAnEntry, err)
	}
	parts := make([]Entry, len(line.Parts))
	for i := range parts {
		if parts[i], err = entryOf(&line.Parts[i]); err != nil {
			return err
		}
	}
	if *e, err = entryOf(&line); err == nil {
		r.parts = parts
	}
	return err
}

func entryOf(line *logline.Record) (Entry, error) {
	at := parseStamp(line.Time)
	number, _ := line.Line.Float64() // without one, the entry has the position of this line
	e := Entry{Time: at.time, LocalTime: at.local, InsertID: line.InsertID, Text: line.Message,
		JobID: line.JobID, JobName: line.JobName, Project: line.Project, Region: line.Region, Stream: line.Stream, VM: line.VM, Step: line.Step,
		Source: line.Source, Line: int64(number), Stated: line.Stated, Unlabelled: line.Unlabelled, Verbatim: line.Verbatim}
	e.Logged, _ = ParseSeverity(line.LoggedSeverity)
	e.RestoreSeverity() // for a line from which "stated" was left out
	e.Severity, _ = ParseSeverity(line.Severity)
	if line.Description != nil {
		if err := json.Unmarshal(line.Description, &e.Job); err != nil {
			return e, fmt.Errorf("the job's description: %w", err)
		}
	}
	return e, nil
}
