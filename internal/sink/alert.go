package sink

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/logparse"
)

// An alert is a diagnosis that is to be sent.
type alert struct {
	// report holds one job, which has a top finding.
	report *classify.Report
	reason reason
	end    end
	// previous is the rule that the job's last alert blamed, if it had one.
	previous string
	// reportURI is the stored report in JSON, and reportLink the same as a web page.
	reportURI, reportLink string
}

func (a *alert) job() *classify.Job { return &a.report.Jobs[0] }

// announce stores the report, writes the alert's line and leaves its chat message in r.
// The line comes first so that a broken webhook cannot silence both.
func (s *Sink) announce(ctx context.Context, key jobKey, r *record, c *claim, a *alert) error {
	if n := len(r.Alerts); n > 0 {
		a.previous = r.Alerts[n-1].Rule
	}
	if err := c.confirm(ctx); err != nil {
		return err
	}
	if s.bucket != nil {
		name := key.object(fmt.Sprintf("report-%d", len(r.Alerts)+1))
		if err := s.bucket.storeReport(ctx, name+".json", "application/json", render.JSON, a.report); err != nil {
			return err
		}
		if err := s.bucket.storeReport(ctx, name+".html", "text/html; charset=utf-8", render.HTML, a.report); err != nil {
			return err
		}
		a.reportURI, a.reportLink = s.bucket.uri(name+".json"), s.bucket.link(name+".html")
	}
	if err := s.out.alert(a); err != nil {
		return err
	}
	if r.addAlert(a); s.webhook != nil {
		r.Unsent = append(r.Unsent, chatMessage(a))
	}
	return nil
}

func (b *bucket) storeReport(ctx context.Context, name, contentType string, write func(io.Writer, *classify.Report) error, report *classify.Report) error {
	var data bytes.Buffer
	if err := write(&data, report); err != nil {
		return err
	}
	return b.write(ctx, name, contentType, data.Bytes(), nil)
}

// sendChat sends the chat messages that r holds.
func (s *Sink) sendChat(ctx context.Context, r *record) error {
	for ; s.webhook != nil && r.owesChat(); r.Unsent = r.Unsent[1:] {
		if err := s.webhook.post(context.WithoutCancel(ctx), r.Unsent[0]); err != nil {
			return err
		}
	}
	r.Unsent = nil
	return nil
}

// severity is the true severity of the decisive message, but at least ERROR.
func (a *alert) severity() logparse.Severity {
	severity, _ := logparse.ParseSeverity(a.evidence().Severity)
	return max(severity, logparse.Error)
}

func (a *alert) evidence() classify.Evidence {
	if all := a.job().RootCause.Evidence; len(all) > 0 {
		return all[0]
	}
	return classify.Evidence{}
}

// headline says what happened to the job, by the given name, and claims no more than is known of why.
func (a *alert) headline(name string) string {
	job := a.job()
	lead := map[reason]string{followUp: "Update: ", newCause: "New cause: "}[a.reason]
	outcome := cmp.Or(string(a.end), "is logging errors")
	if a.end == "" && job.State == "" {
		outcome += " (its state is unknown)"
	}
	label := map[classify.Confidence]string{classify.High: "Root cause", classify.Medium: "Likely cause", classify.Low: "Possible cause"}[job.RootCause.Confidence]
	if job.Verdict != classify.VerdictCause {
		label = "No cause found; the log shows"
	}
	return fmt.Sprintf("%sDataflow job %s %s. %s: %s.", lead, name, outcome, label, strings.TrimSuffix(job.RootCause.Title, "."))
}

// consoleLink returns the job's page in the Google Cloud console, or "" if that is not known.
func (a *alert) consoleLink() string {
	job := a.job()
	if job.Project == "" || job.Region == "" {
		return ""
	}
	return fmt.Sprintf("https://console.cloud.google.com/dataflow/jobs/%s/%s?project=%s",
		url.QueryEscape(job.Region), url.QueryEscape(job.ID), url.QueryEscape(job.Project))
}

// clip cuts s to at most limit bytes.
func clip(s string, limit int) string {
	const ellipsis = "…"
	if len(s) <= limit {
		return s
	}
	return strings.ToValidUTF8(s[:limit-len(ellipsis)], "") + ellipsis
}
