package inspect

import (
	"cmp"
	"errors"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// launchTime returns when the job was created, or zero.
func launchTime(q classify.Question) time.Time {
	inID, _ := logparse.JobCreated(q.JobID)
	return cmp.Or(q.Job.Created, inID)
}

// launcher returns the launcher VM as it was created, at the cost of one list call in a visit.
func (v *visit) launcher(q classify.Question) (logparse.Workers, error) {
	const longestQueue = 12 * time.Hour
	created := launchTime(q)
	if !q.Launcher || v.logs == nil || created.IsZero() {
		return logparse.Workers{}, errors.New("the audit log, which describes the launcher VM, was not read")
	}
	return once(v, "launcher "+q.JobID, func() (logparse.Workers, error) {
		period := cloudlog.And(cloudlog.Since(created.Add(-time.Minute)), cloudlog.Until(created.Add(longestQueue)))
		vm, found, err := v.logs.CreatedVM(v.ctx, q.Project, logparse.LauncherName(q.JobID), period)
		if err == nil && !found {
			err = errors.New("the audit log has no record of the launcher VM")
		}
		return vm, err
	})
}

// network returns how the VMs in question are connected. A launcher is connected
// as the workers are, but the Dataflow API seldom describes those of a failed launch.
func (v *visit) network(q classify.Question) (logparse.Workers, error) {
	workers := q.Job.Workers
	hasNetwork := workers.Subnetwork+workers.Network != ""
	if workers.PublicIPs || workers.PrivateIPs && hasNetwork {
		return workers, nil
	}
	vm, err := v.launcher(q)
	switch {
	case err == nil:
		return vm, nil
	case hasNetwork:
		return workers, nil
	case !q.Launcher:
		err = errors.New("the Dataflow API does not name the workers' network")
	}
	return workers, err
}

// account returns the service account of the VMs in question, or "".
func (v *visit) account(q classify.Question) string {
	if q.Job.Workers.Account != "" {
		return q.Job.Workers.Account
	}
	vm, _ := v.launcher(q)
	return vm.Account
}
