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

// Launchers diagnoses every launcher VM of one day from its serial output, all
// of which it reads. The day is the one in [logparse.Pacific] that holds t,
// because VM names use that zone.
func (c *Client) Launchers(ctx context.Context, scope Scope, t time.Time) (*classify.Report, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	year, month, date := t.In(logparse.Pacific()).Date()
	start := time.Date(year, month, date, 0, 0, 0, 0, logparse.Pacific())
	prefix := logparse.LauncherName(start.Format(time.DateOnly))
	day := period{start.Add(-idSlack), start.AddDate(0, 0, 1).Add(longestLaunch)}
	in := c.newInquiry(scope)
	err := in.readLaunchers(ctx, cloudlog.And(cloudlog.Launchers(prefix), c.loggedBy(scope.Project), cloudlog.VMRegion(scope.Region), day.filter()))
	switch {
	case err != nil:
	case len(in.jobs) == 0:
		err = noSerialOutput(scope, prefix)
	default:
		in.describeFromList(ctx, day)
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
				s := in.client.newSubject(Ref{Project: in.scope.Project, ID: e.JobID})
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
func (in *inquiry) describeFromList(ctx context.Context, day period) {
	left := len(in.jobs)
	_, err := in.client.listJobs(ctx, in.scope, listing{createdSince: day.since, createdUntil: day.until}, func(summary logparse.Entry) bool {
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
			"(Java: enableLauncherVmSerialPortLogging=true). If the project's logs are stored elsewhere, --log-view must name that bucket. "+
			"An organisation policy may forbid the output; see the policy with:", scope.Project, prefix),
		Command: "gcloud resource-manager org-policies describe compute.disableSerialPortLogging --effective " + scope.flag(),
	}
}

// readOfSerial returns the next page of the serial output of the jobs' launchers.
//
// That a launcher is named for its job's id is inferred and not documented. So
// for a single job it asks for any launcher that is named for the same second.
func (in *inquiry) readOfSerial(how pass, jobs []*subject) read {
	var names []string
	for _, s := range jobs {
		names = append(names, logparse.LauncherName(s.ID))
	}
	if s := jobs[0]; !in.isFleet && !hasHadPage(s, serialPart) {
		names[0] = logparse.LauncherName(s.ID[:len("2006-01-02_15_04_05")])
	}
	unread := spanning(jobs, func(s *subject) period { return s.launchPeriod().within(s.parts[serialPart].unread) })
	query := in.client.query(in.scope.Project, cloudlog.And(cloudlog.Launchers(names...), unread.filter()), how != forwards)
	return read{query: query, take: func(page cloudlog.Page) error {
		for _, s := range jobs {
			s.cover(step{part: serialPart, how: how}, nil, page)
		}
		if !in.isFleet && len(page.Entries) > 0 && !slices.ContainsFunc(page.Entries, func(e logparse.Entry) bool {
			return e.VM != page.Entries[0].VM || e.JobID == jobs[0].ID
		}) {
			jobs[0].twin = page.Entries
			jobs[0].parts[serialPart].blurred = page.More
		}
		return in.addPage(page)
	}}
}

// readsOfTwin takes the output of the only launcher of the same second, if no job has that launcher's id.
func (in *inquiry) readsOfTwin() []read {
	s := in.jobs[0]
	if len(s.twin) == 0 || s.hasSerial || !s.launchFailed() {
		return nil
	}
	owner := cloudlog.And(cloudlog.Jobs(s.twin[0].JobID), s.launchPeriod().filter())
	return []read{{query: in.client.query(s.Project, owner, true), take: func(owned cloudlog.Page) error {
		twin := s.twin
		if s.twin = nil; len(owned.Entries) > 0 {
			return nil
		}
		s.borrowedVM = twin[0].VM
		for i := range twin {
			twin[i].JobID = s.ID
		}
		return in.addPage(cloudlog.Page{Entries: twin})
	}}}
}
