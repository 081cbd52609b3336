// Package logline defines a line of "logs --format json", which package render writes and package logparse reads.
package logline

import "encoding/json"

// A Record holds every field of a logparse.Entry, so that it is read back as the same entry.
type Record struct {
	Severity       string      `json:"severity"`
	LoggedSeverity string      `json:"logged_severity"`
	Time           string      `json:"time,omitempty"` // with no zone for a local time
	JobID          string      `json:"job_id,omitempty"`
	JobName        string      `json:"job_name,omitempty"`
	Project        string      `json:"project,omitempty"`
	Region         string      `json:"region,omitempty"`
	Stream         string      `json:"stream,omitempty"`
	VM             string      `json:"vm,omitempty"`
	Step           string      `json:"step,omitempty"`
	InsertID       string      `json:"insert_id,omitempty"`
	Source         string      `json:"source,omitempty"`
	Line           json.Number `json:"line,omitempty"` // other tools may rewrite 7 as 7.0 or "7"
	Stated         bool        `json:"stated,omitempty"`
	Unlabelled     bool        `json:"unlabelled,omitempty"`
	Verbatim       bool        `json:"verbatim,omitempty"`
	Message        string      `json:"message"`
	// Parts holds the entries that Message was made from. They are read in its place, because
	// "logs" joins only neighbours, and a diagnosis also joins lines that lie apart.
	Parts []Record `json:"parts,omitempty"`
	// Description is a logparse.JobInfo.
	Description json.RawMessage `json:"description,omitempty"`
}
