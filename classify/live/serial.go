package live

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// longestLaunch is far more than a launcher lives after its job is created.
const longestLaunch = 24 * time.Hour

// Launchers diagnoses every launcher VM of one day from its serial output, all
// of which it reads. The day is the one in [logparse.Pacific] that holds t,
// because VM names use that zone.
func (c *Client) Launchers(ctx context.Context, scope Scope, t time.Time) (*classify.Report, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	year, month, day := t.In(logparse.Pacific()).Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, logparse.Pacific())
	prefix := logparse.LauncherName(start.Format(time.DateOnly))
	in := c.newInquiry(scope)
	err := in.readLaunchers(ctx, cloudlog.And(cloudlog.Launchers(prefix), c.loggedBy(scope.Project), cloudlog.VMRegion(scope.Region),
		cloudlog.Since(start.Add(-idSlack)), cloudlog.Until(start.AddDate(0, 0, 1).Add(longestLaunch))))
	switch {
	case err != nil:
	case len(in.jobs) == 0:
		err = noSerialOutput(scope, prefix)
	default:
		in.describeFromList(ctx)
	}
	return in.conclude(err)
}

func (in *inquiry) readLaunchers(ctx context.Context, filter cloudlog.Filter) error {
	for page, err := range in.client.logs.Pages(ctx, in.client.query(in.scope.Project, filter, false)) {
		if err != nil {
			return err
		}
		for _, e := range page.Entries {
			if in.byID[e.JobID] == nil {
				s := newSubject(Ref{Project: in.scope.Project, ID: e.JobID})
				s.serialOnly = true
				in.include(s)
			}
		}
		if err := in.addPage(page); err != nil {
			return err
		}
	}
	return nil
}

// describeFromList learns the jobs' states, so that a complaint on the console
// of a launcher that went on to succeed is not blamed.
func (in *inquiry) describeFromList(ctx context.Context) {
	left := len(in.jobs)
	_, err := in.client.listJobs(ctx, in.scope, func(summary logparse.Entry) bool {
		if s := in.byID[summary.JobID]; s != nil && s.description == nil {
			s.description = &summary
			left--
		}
		return left > 0
	})
	for _, s := range in.jobs {
		s.describeErr = err
	}
}

func noSerialOutput(scope Scope, prefix string) error {
	return &fault.Error{
		Kind: fault.NoEntries,
		Message: fmt.Sprintf("project %q has no serial output from VMs named %s* (the date is Pacific time). "+
			"It is logged only for launches with enable_launcher_vm_serial_port_logging=true "+
			"(Java: enableLauncherVmSerialPortLogging=true), and an organisation policy may forbid it; see the policy with:", scope.Project, prefix),
		Command: "gcloud resource-manager org-policies describe compute.disableSerialPortLogging --effective " + scope.flag(),
	}
}

// needsSerial reports whether the launch failed with no cause in sight, or the job left no log.
func (s *subject) needsSerial() bool {
	return s.launchFailed() && !s.hasCause() || s.isBlank()
}

// launchWindow selects the time in which the jobs' launchers can have run.
func launchWindow(jobs []*subject) cloudlog.Filter {
	var times []time.Time
	for _, s := range jobs {
		if times = append(times, s.earliest); !s.latest.IsZero() { // the id's time may be behind the log's
			times = append(times, s.latest.Add(-idSlack))
		}
	}
	return cloudlog.And(cloudlog.Since(slices.MinFunc(times, time.Time.Compare)),
		cloudlog.Until(slices.MaxFunc(times, time.Time.Compare).Add(idSlack+longestLaunch)))
}

func (in *inquiry) readSerial(ctx context.Context) error {
	for _, s := range in.jobs {
		s.wantedSerial = s.needsSerial()
	}
	if err := in.take(ctx, lastSerial); err != nil {
		return err
	}
	const pagesToBorrow = 2
	if len(in.jobs) == 1 && in.jobs[0].launchFailed() && in.jobs[0].needsSerial() && !in.jobs[0].hasSerial && in.pages >= pagesToBorrow {
		return in.borrowSerial(ctx, in.jobs[0])
	}
	return nil
}

// borrowSerial allows for a launcher's name not being its job's id, which is
// inferred and not documented. It takes the output of a VM named for the same
// second, if there is only one and no job has that VM's id.
func (in *inquiry) borrowSerial(ctx context.Context, s *subject) error {
	second := logparse.LauncherName(s.ID[:len("2006-01-02_15_04_05")])
	page, err := in.firstPage(ctx, cloudlog.And(cloudlog.Launchers(second), launchWindow([]*subject{s})))
	if err != nil || len(page.Entries) == 0 {
		return err
	}
	vm, owner := page.Entries[0].VM, page.Entries[0].JobID
	if slices.ContainsFunc(page.Entries, func(e logparse.Entry) bool { return e.VM != vm }) {
		return nil
	}
	if owner != "" {
		owned, err := in.firstPage(ctx, cloudlog.And(cloudlog.Jobs(owner), cloudlog.Since(s.earliest)))
		if err != nil || len(owned.Entries) > 0 {
			return err
		}
	}
	for i := range page.Entries {
		page.Entries[i].JobID = s.ID
	}
	if s.borrowedVM = vm; page.More {
		s.read &^= serialPart
	}
	if err := in.addPage(page); err != nil {
		return err
	}
	return in.diagnose()
}

// firstPage returns the newest entries that filter selects, up to a full page.
func (in *inquiry) firstPage(ctx context.Context, filter cloudlog.Filter) (all cloudlog.Page, err error) {
	in.pages--
	for page, err := range in.client.logs.Pages(ctx, in.client.query(in.scope.Project, filter, true)) {
		if err != nil {
			return all, err
		}
		all.Entries, all.Damaged, all.More = append(all.Entries, page.Entries...), append(all.Damaged, page.Damaged...), page.More
		if len(all.Entries)+len(all.Damaged) >= cloudlog.PageSize {
			break
		}
	}
	return all, nil
}
