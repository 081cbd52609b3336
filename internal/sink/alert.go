package sink

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// An alert is a diagnosis that is to be sent.
type alert struct {
	// The diagnosis has on top the finding that the alert is about, if there is one.
	diagnosis
	// others are the further errors that the alert tells of.
	others []classify.Finding
	reason reason
	end    end
	// during is a time at which the job was failing or paused, if one is known.
	during time.Time
	// expires is set for a pause that is about to expire.
	expires         time.Time
	isLastBeforeCap bool
	// isOver is set for a pause that ended before it was seen. It lasted until during.
	isOver bool

	// number counts the job's alerts, and previous is the rule that the last one blamed.
	number   int
	previous string
	// reportURI is the stored report in JSON, and reportLink the same as a web page.
	reportURI, reportLink string
}

// alert returns an alert about one of d's findings, or for nil about the job as it is.
func (d *diagnosis) alert(why reason, top *classify.Finding) *alert {
	a := &alert{diagnosis: *d, reason: why}
	if top != nil {
		a.job = promote(d.job, *top)
	}
	return a
}

// endAlert returns an alert about a failure or a pause, which tells of all that led to it.
func (d *diagnosis) endAlert(why reason, e end) *alert {
	a := d.alert(why, nil)
	a.end, a.others = e, d.filter(func(f classify.Finding) bool { return f.SetAside == "" })
	if a.during = d.lastError; d.info.State == dataflow.Failed || dataflow.IsPaused(d.info.State) {
		a.during = d.info.StateTime
	}
	if d.job.RootCause != nil {
		a.others = a.others[min(1, len(a.others)):]
	}
	return a
}

// enqueue stores a's report, and adds its line and its chat message to what r owes.
func (s *Sink) enqueue(ctx context.Context, j *job, r *record, a *alert) error {
	if s.bucket != nil {
		if err := s.tolerate(j, s.bucket.storeReport(ctx, j.key, a)); err != nil {
			return err
		}
	}
	line, err := alertLine(a)
	r.Unwritten, r.Unsent = append(r.Unwritten, string(line)), append(r.Unsent, chatMessage(a))
	return err
}

// storeReport stores a's report in both forms, and links a to them.
func (b *bucket) storeReport(ctx context.Context, key jobKey, a *alert) error {
	name := key.object(fmt.Sprintf("report-%d", a.number))
	store := func(suffix, contentType string, write func(io.Writer, *classify.Report) error) error {
		var data bytes.Buffer
		if err := write(&data, &classify.Report{SchemaVersion: classify.SchemaVersion, Stats: a.stats, Jobs: []classify.Job{a.job}}); err != nil {
			return err
		}
		_, err := b.write(ctx, name+suffix, contentType, data.Bytes(), anyGeneration)
		return err
	}
	if err := store(".json", "application/json", render.JSON); err != nil {
		return err
	}
	if err := store(".html", "text/html; charset=utf-8", render.HTML); err != nil {
		return err
	}
	a.reportURI, a.reportLink = b.uri(name+".json"), b.link(name+".html")
	return nil
}

// top returns the finding that the alert is about, or a zero one.
func (a *alert) top() classify.Finding { return *cmp.Or(a.job.RootCause, &classify.Finding{}) }

// contact returns whom to call and what to follow: those of the top finding, or else of another that the alert names.
func (a *alert) contact() (owner, runbook string) {
	for _, f := range append([]classify.Finding{a.top()}, a.others...) {
		if f.Owner+f.Runbook != "" {
			return f.Owner, f.Runbook
		}
	}
	return "", ""
}

func (a *alert) outcome() string {
	if a.reason == recovered {
		return string(recovered)
	}
	return cmp.Or(string(a.end), "errors")
}

// severity is the true severity of the decisive message, but at least ERROR for bad news.
func (a *alert) severity() logparse.Severity {
	if a.reason == recovered {
		return logparse.Info
	}
	severity, _ := logparse.ParseSeverity(evidenceOf(a.top()).Severity)
	return max(severity, logparse.Error)
}

// sincePause says, by a job's state, what it has done since a pause.
var sincePause = map[string]string{
	dataflow.Running: "been resumed", dataflow.Done: "since succeeded", dataflow.Failed: "since failed",
	dataflow.Pausing: "paused again", dataflow.Paused: "paused again",
}

// headline says what happened to the job, by the given name, and claims no more than is known of why.
func (a *alert) headline(name string) string {
	top, event := a.top(), string(a.end)
	switch {
	case a.reason == recovered:
		return fmt.Sprintf("Dataflow job %s has recovered: its errors have stopped.", name)
	case a.reason == summary && a.job.RootCause == nil:
		return fmt.Sprintf("Summary: Dataflow job %s logged more errors, and its log could not be read.", name)
	case a.reason == summary:
		return fmt.Sprintf("Summary: Dataflow job %s logged more distinct errors, %d in all. The first: %s.", name, 1+len(a.others), strings.TrimSuffix(top.Title, "."))
	case !a.expires.IsZero():
		event = "is paused, and will be cancelled when the pause expires at " + a.expires.UTC().Format("2006-01-02 15:04 UTC")
	case a.isOver:
		event = "was paused until " + a.during.UTC().Format("2006-01-02 15:04:05 UTC") + ", and has " + cmp.Or(sincePause[a.job.State], "been cancelled")
	case a.end != "":
	case a.job.State == "":
		event = "is logging errors (its state is unknown)"
	case top.Category == "stall" && isCause(top):
		event = "has stalled"
	default:
		event = "is logging errors"
	}
	text := fmt.Sprintf("%sDataflow job %s %s.", map[reason]string{followUp: "Update: ", newCause: "New cause: "}[a.reason], name, event)
	if a.job.RootCause == nil && a.isAlone {
		return text
	} else if a.job.RootCause == nil {
		return text + " No error was found."
	}
	label := map[classify.Confidence]string{classify.High: "Root cause", classify.Medium: "Likely cause", classify.Low: "Possible cause"}[top.Confidence]
	if a.job.Verdict != classify.VerdictCause {
		label = "No cause found; the log shows"
	}
	if text += fmt.Sprintf(" %s: %s.", label, strings.TrimSuffix(top.Title, ".")); a.isLastBeforeCap {
		text += " Further errors will be summed up."
	}
	return text
}

// clip cuts s to at most limit bytes.
func clip(s string, limit int) string {
	const ellipsis = "…"
	if len(s) <= limit {
		return s
	}
	return strings.ToValidUTF8(s[:limit-len(ellipsis)], "") + ellipsis
}
