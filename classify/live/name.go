package live

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// airflowSuffix is what Airflow appends to the name that a task gives its job.
const airflowSuffix = "-[0-9a-f]{8}"

var (
	jobName       = lazyRegexp(`^[A-Za-z][\w-]*$`)
	airflowEnding = lazyRegexp(airflowSuffix + "$")
)

// IsJobName reports whether s has the form of a job's name.
func IsJobName(s string) bool { return jobName().MatchString(s) }

// Latest returns the newest job that has the name, alone or with the suffix that
// Airflow appends. Without the Dataflow API it looks among the job messages of
// the last 30 days, at the cost of a list call.
func (c *Client) Latest(ctx context.Context, scope Scope, name string) (Ref, error) {
	if !IsJobName(name) {
		return Ref{}, &fault.Error{Kind: fault.Invalid, Message: fmt.Sprintf("%.200q is not a job's name", mask.Text(name))}
	}
	if err := scope.Check(); err != nil {
		return Ref{}, err
	}
	listings := []listing{{createdSince: c.now().Add(-lastDays)}, {createdSince: c.now().Add(-defaultRetention)}, {}}
	found, lost, err := c.newestJob(ctx, scope, listings, func(e logparse.Entry) bool { return isRunOf(name, e.JobName) })
	if err != nil && ctx.Err() == nil {
		if found = c.latestInLogs(ctx, scope, name); found.JobID != "" {
			err = nil
		}
	}
	switch {
	case err != nil:
		return Ref{}, err
	case found.JobID == "" && len(lost) > 0:
		return Ref{}, noAnswerFrom(lost)
	case found.JobID == "":
		return Ref{}, fault.Dataflow(scope.Project).Missing(fmt.Sprintf("project %q has no job named %q", scope.Project, name))
	case len(lost) > 0:
		c.opts.Notify("a later run may have been missed: " + noAnswerFrom(lost).Error())
	}
	return Ref{Project: scope.Project, Region: cmp.Or(found.Region, scope.Region), ID: found.JobID}, nil
}

// submitted spells a name as Airflow submits it.
func submitted(name string) string { return strings.ReplaceAll(strings.ToLower(name), "_", "-") }

func isRunOf(name, candidate string) bool {
	name, candidate = submitted(name), submitted(candidate)
	return candidate == name || airflowEnding().ReplaceAllString(candidate, "") == name
}

// latestInLogs returns an entry of the newest such job that has lately logged a job message, if it can.
func (c *Client) latestInLogs(ctx context.Context, scope Scope, name string) (found logparse.Entry) {
	named := cloudlog.JobNames("(?i)^" + strings.ReplaceAll(submitted(name), "-", "[-_]") + "(" + airflowSuffix + ")?$")
	recently := period{c.now().Add(-defaultRetention), c.now().Add(clockSlack)}
	page, _ := c.fetch(ctx, c.query(scope.Project, cloudlog.And(c.jobsIn(scope), messages, named, recently.filter()), true))
	for _, e := range page.Entries {
		if e.JobID > found.JobID { // ids start with the time
			found = e
		}
	}
	return found
}
