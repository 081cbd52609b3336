package classify

import (
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// missing lists the evidence that the input lacks and that could change the diagnosis.
func (d *diagnosis) missing() []Missing {
	list := []Missing{}
	add := func(id string, values rules.Values) {
		for _, f := range d.advise(d.builtin(id).Fixes, values) {
			list = append(list, Missing{Rule: id, What: f.Text, Command: f.Command})
		}
	}
	top := d.blamed()
	open := top != nil && (top.rule.Role != rules.Cause || top.rule.IsVague())
	errorsOnly := d.Seen&(gather.SawSeverity|gather.SawRoutine) == gather.SawSeverity
	switch {
	case d.Entries == 0:
		add("missing/all-entries", nil)
	case d.latest(rules.NoLauncher) != nil:
	case open && d.latest(rules.LaunchFailed) != nil:
		if d.Seen&(gather.SawLauncherRoutine|gather.SawSerial) == 0 && d.firstOf("launcher-started") == nil {
			var values rules.Values
			if announced := d.firstOf("vm-started"); announced != nil {
				values = d.values(announced.rule, announced.First)
			}
			add("missing/launcher-log", values)
		}
		if d.Seen&gather.SawSerial == 0 && d.firstOf("program-running") == nil && d.latest(rules.Exited) == nil {
			values := rules.Values{}
			if d.id != "" {
				values.Set("launcher", logparse.LauncherName(d.id))
			}
			add("missing/serial-log", values)
		}
	case d.verdict() == VerdictSymptom && d.Seen&gather.SawWorker == 0:
		add("missing/worker-log", nil)
	}
	if open && errorsOnly {
		add("missing/routine-entries", nil)
	}
	if d.latest(rules.LogsDropped) != nil {
		add("missing/dropped-entries", nil)
	}
	if (open || top != nil && top.Last.Alone) && d.HasGap() {
		add("missing/unjoined-lines", nil)
	}
	if len(d.Failures) >= gather.MaxFailures {
		add("missing/item-failures", nil)
	}
	return list
}
