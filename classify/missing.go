package classify

import (
	"slices"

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
	errorsOnly := d.Seen&(sawSeverity|sawRoutine) == sawSeverity
	switch {
	case d.Entries == 0:
		add("missing/all-entries", nil)
	case d.latest(rules.NoLauncher) != nil:
	case open && d.latest(rules.LaunchFailed) != nil:
		if d.Seen&(sawLauncherRoutine|sawSerial) == 0 && d.firstOf("launcher-started") == nil {
			var values rules.Values
			if announced := d.firstOf("vm-started"); announced != nil {
				_, values = d.evidence(announced, announced.First)
			}
			add("missing/launcher-log", values)
		}
		if d.Seen&sawSerial == 0 && d.firstOf("program-running") == nil && d.latest(rules.Exited) == nil {
			values := rules.Values{}
			if d.id != "" {
				values.Set("launcher", logparse.LauncherName(d.id))
			}
			add("missing/serial-log", values)
		}
	case d.verdict() == VerdictSymptom && d.Seen&sawWorker == 0:
		add("missing/worker-log", nil)
	}
	if open && errorsOnly {
		add("missing/routine-entries", nil)
	}
	if d.latest(rules.LogsDropped) != nil {
		add("missing/dropped-entries", nil)
	}
	if (open || top != nil && top.Key.Standing >= unjoined && top.Key.Standing != pasted) &&
		slices.ContainsFunc(d.Groups, func(g *lineGroup) bool { return g.Gapped && g.Key.isMain() }) {
		add("missing/unjoined-lines", nil)
	}
	if len(d.Failures) >= maxFailures {
		add("missing/item-failures", nil)
	}
	return list
}
