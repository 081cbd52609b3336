package logparse

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // job ids are in Pacific time, and slim images have no zone files
)

const (
	jobIDShape  = "9999-99-99_99_99_99-9"
	jobIDLayout = "2006-01-02_15_04_05"
	launcherVM  = "launcher-"
)

// Pacific returns the zone of the times in job ids and VM names, whatever the job's region.
func Pacific() *time.Location { return pacific() }

var pacific = sync.OnceValue(func() *time.Location {
	zone, _ := time.LoadLocation("America/Los_Angeles") // embedded, so it cannot fail
	return zone
})

// FindJobID returns the first Dataflow job id in s, or "".
func FindJobID(s string) string {
	const firstUnderscore = len("2006-01-02")
	for at := firstUnderscore; at < len(s); at++ {
		i := strings.IndexByte(s[at:], '_')
		if i < 0 {
			break
		}
		at += i
		if id := leadingJobID(s[at-firstUnderscore:]); id != "" {
			return id
		}
	}
	return ""
}

func leadingJobID(s string) string {
	if !fits(s, jobIDShape) {
		return ""
	}
	return s[:len(jobIDShape)+longDigits(s[len(jobIDShape):])]
}

// JobCreated returns the creation time that a job id holds, and false if id is
// not a job id. In the hour that repeats when daylight saving ends, the result
// may be an hour off.
func JobCreated(id string) (time.Time, bool) {
	if id == "" || leadingJobID(id) != id {
		return time.Time{}, false
	}
	t, err := time.ParseInLocation(jobIDLayout, id[:len(jobIDLayout)], Pacific())
	return t.UTC(), err == nil
}

// LauncherName returns the name of the VM that launches a Flex Template job.
func LauncherName(jobID string) string {
	return launcherVM + strings.NewReplacer("-", "", "_", "").Replace(jobID)
}

// JobOfLauncher is the inverse of [LauncherName]. It returns "" for any other VM.
func JobOfLauncher(vm string) string {
	n, ok := strings.CutPrefix(vm, launcherVM)
	if !ok || len(n) < 15 || digits(n) != len(n) {
		return ""
	}
	return n[:4] + "-" + n[4:6] + "-" + n[6:8] + "_" + n[8:10] + "_" + n[10:12] + "_" + n[12:14] + "-" + n[14:]
}
