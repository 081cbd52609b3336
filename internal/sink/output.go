package sink

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/time/rate"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// maxLineBytes is well within the 256 KiB of a log entry.
	maxLineBytes = 96 << 10
	maxNoteBytes = 2000
	// Notes are limited so that a sink that feeds them back cannot run away.
	notesPerSecond, noteBurst = 1, 100
)

// A line is one structured log entry. Only an alert has a Job.
type line struct {
	Severity  string            `json:"severity"`
	Message   string            `json:"message"`
	Labels    map[string]string `json:"logging.googleapis.com/labels,omitempty"`
	Number    int               `json:"number,omitempty"`
	Owner     string            `json:"owner,omitempty"`
	Runbook   string            `json:"runbook,omitempty"`
	Report    string            `json:"report,omitempty"`
	ReportURL string            `json:"report_url,omitempty"`
	Console   string            `json:"console_url,omitempty"`
	Job       *classify.Job     `json:"job,omitempty"`

	About      string `json:"about_job,omitempty"`
	Suppressed int64  `json:"notes_suppressed,omitempty"`
}

func (l *line) encode() ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(l)
	return data.Bytes(), err
}

type output struct {
	mu sync.Mutex
	w  io.Writer
	// Faults have their own limit, so that a flood of foreign messages cannot hide them.
	warnings, faults *rate.Limiter
	suppressed       atomic.Int64
}

func newOutput(w io.Writer) *output {
	return &output{w: w, warnings: rate.NewLimiter(notesPerSecond, noteBurst), faults: rate.NewLimiter(notesPerSecond, noteBurst)}
}

func (o *output) write(data []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	_, err := o.w.Write(data)
	return err
}

// note writes a line about the function itself; jobID may be empty.
func (o *output) note(severity logparse.Severity, jobID, message string) {
	limit := o.warnings
	if severity >= logparse.Error {
		limit = o.faults
	}
	if !limit.Allow() {
		o.suppressed.Add(1)
		return
	}
	l := line{Severity: severity.String(), Message: clip(mask.Text(message), maxNoteBytes), About: mask.Line(jobID), Suppressed: o.suppressed.Swap(0)}
	if data, err := l.encode(); err == nil {
		o.write(data) // there is nowhere else to report a failure
	}
}

// alertLine returns a's line, without as many of the lesser findings as make it too long.
func alertLine(a *alert) ([]byte, error) {
	job, top := a.job, a.top()
	name := clip(job.Name, maxNameBytes)
	owner, runbook := a.contact()
	l := line{
		Severity: a.severity().String(),
		Message:  a.headline(strings.TrimSpace(name + " " + job.ID)),
		Labels: map[string]string{
			"job_id": job.ID, "job_name": name, "verdict": string(job.Verdict), "outcome": a.outcome(), "alert": string(a.reason),
			"rule": top.Rule, "category": top.Category, "action": top.Action, "confidence": string(top.Confidence), "owner": owner,
		},
		Number: a.number, Owner: owner, Runbook: runbook,
		Report: a.reportURI, ReportURL: a.reportLink, Console: job.Console, Job: &job,
	}
	for label, value := range l.Labels {
		l.Labels[label] = cmp.Or(value, "none")
	}
	if a.isAlone {
		lead, _, _ := strings.Cut(job.Missing[0].What, ":")
		l.Message += " " + lead + ": see job.missing."
	}
	for {
		data, err := l.encode()
		if err != nil || len(data) <= maxLineBytes || len(job.Findings) == 0 {
			return data, err
		}
		job.Findings = job.Findings[:len(job.Findings)/2]
		job.Missing = append([]classify.Missing{{
			What: fmt.Sprintf("%d lesser findings are left out of this line, to fit a log entry.", len(a.job.Findings)-len(job.Findings)),
		}}, a.job.Missing...)
	}
}
