package gather

import (
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A judgement is what a message adds to its job, whenever and on whichever worker it was logged.
type judgement struct {
	hits    []hit
	stalled time.Duration
	// identity is that of the message's error, if it has one. It shares memory with the message, as nothing else here does.
	identity match.Identity
}

// A hit is a rule that a message matched, or for a nil rule an error that none knows.
type hit struct {
	rule *rules.Rule
	Key
	workKey, failedItem                     string
	start                                   int // of its match, in a message that is too long to keep whole
	isTallied, listsPackages, finishesStage bool
}

// judge matches e, and overwrites into with its judgement.
func (s *State) judge(into *judgement, e *logparse.Entry, at position) {
	var result *match.Result
	if at == lastLogged {
		result = s.matchAsError(e)
	} else {
		result = s.matchFully(e)
	}
	*into = judgement{hits: into.hits[:0]}
	if r := result.Marked(rules.Stalled); r != nil {
		into.stalled = parseDuration(result.Captures(r).Get("duration"))
	}
	if key, found := errorKey(e, at, result); found {
		into.identity = result.Identity()
		key.Fingerprint = into.identity.Fingerprint()
		h := hit{rule: result.Cause, Key: key, isTallied: true}
		if key.Impact == FailedWork {
			h.workKey = workKey(result)
		}
		into.hits = append(into.hits, h)
	}
	for _, r := range result.Others {
		// What only introduces an error is no finding beside it.
		h := hit{rule: r, Key: Key{Rule: r.ID, Impact: Error}, isTallied: result.Cause == nil || !r.Has(rules.AttemptFailed),
			listsPackages: r.Has(rules.ListsPackages), finishesStage: r.Has(rules.StageFinished)}
		if r.IsFinal() && IsRemark(e) {
			continue
		} else if r.Role == rules.Symptom && !r.IsFinal() {
			h.Impact = max(Error, impactOf(r, e, anywhere, result))
		}
		if r.Has(rules.ItemFailed) {
			h.failedItem = result.Captures(r).Get("item")
		}
		into.hits = append(into.hits, h)
	}
	if len(e.Text) > LongestSample {
		for i := range into.hits {
			into.hits[i].start = result.Detail(into.hits[i].rule).Match.Start
		}
	}
}

// errorKey returns the key, but for its fingerprint, of the message's cause, or of the message itself if it is an error that no rule knows.
func errorKey(e *logparse.Entry, at position, result *match.Result) (Key, bool) {
	key := Key{Impact: impactOf(result.Cause, e, at, result)}
	if result.Cause != nil {
		key.Rule = result.Cause.ID
	} else if !result.IsError || result.Has(rules.Symptom) || result.Has(rules.Noise) || key.Impact == Handled ||
		len(result.Others) > 0 && e.Severity < logparse.Error {
		return key, false
	}
	return key, true
}

// workKey returns the computation and key whose work failed, with a space between them, or "".
func workKey(result *match.Result) string {
	const longest = 200
	r := result.Marked(rules.KeyFailed)
	if r == nil {
		return ""
	}
	values := result.Captures(r)
	if key := values.Get("work_key"); key != "" && len(key) <= longest {
		return values.Get("computation") + " " + key
	}
	return ""
}

// parseDuration reads "04h05m00s" or "312.45 seconds", and gives 0 for anything else.
func parseDuration(text string) time.Duration {
	d, _ := time.ParseDuration(shortUnits.Replace(strings.ToLower(strings.TrimPrefix(text, "PT"))))
	return d
}

var shortUnits = strings.NewReplacer(" seconds", "s", " minutes", "m")
