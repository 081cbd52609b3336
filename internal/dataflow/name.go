package dataflow

import (
	"cmp"
	"regexp"
	"sync"
)

// runSuffix matches what launchers add to make a job's name unique: Airflow's eight hex digits,
// a UUID, the time and random letters of Beam's default names, or a date with or without a time.
var runSuffix = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:[-_](?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{8}|\d{10}-[0-9a-f]{1,8}|\d{10}-\d{1,6}(?:-[a-z0-9]{8})?|` +
		`20\d\d[-_]?\d\d[-_]?\d\d(?:[-_t]?\d\d){0,3}z?|\d{10,}))+$`)
})

// Pipeline returns the part of a job's name that all runs of its pipeline share.
func Pipeline(jobName string) string {
	return cmp.Or(runSuffix().ReplaceAllString(jobName, ""), jobName)
}
