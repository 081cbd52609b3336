package fakecloud

import (
	"strings"
	"testing"
	"time"
)

func TestFiltersFollowTheQueryLanguage(t *testing.T) {
	job := NewJob(time.Date(2026, 3, 4, 9, 0, 7, 0, time.UTC), 1)
	e := job.Entry(time.Second, "worker", "WARNING", `said "Hello" to C:\temp`)
	const yes, no = `severity=WARNING`, `severity=ERROR`
	for text, want := range map[string]bool{
		"":                                      true,
		yes + " OR " + no + " AND " + no:        false, // OR binds tighter
		no + " AND " + no + " OR " + yes:        false,
		"(" + no + " AND " + no + ") OR " + yes: true,
		"NOT " + yes + " OR " + yes:             true,
		"-" + yes:                               false,
		yes + "\n" + no:                         false,
		yes + " -- AND " + no:                   true,
		yes + " or " + no:                       false, // a search for "or"

		`severity>=INFO severity<ERROR`:                           true,
		`severity=(ERROR OR WARNING)`:                             true,
		`resource.type="DATAFLOW_STEP"`:                           true,
		`resource.labels.job_id="` + job.ID + `"`:                 true,
		`resource.labels.JOB_ID:*`:                                false,
		`labels."compute.googleapis.com/resource_name":"harness"`: true,
		`log_id("dataflow.googleapis.com/worker")`:                true,
		`log_id("dataflow.googleapis.com/work")`:                  false,
		`logName:"dataflow.googleapis.com%2Fworker"`:              true,
		`jsonPayload.message:"\"hello\" to c:\\temp"`:             true,
		`jsonPayload.message=~"hello"`:                            false,
		`jsonPayload.message=~"^\w+ .Hello"`:                      true,
		`textPayload!="x"`:                                        false, // the field is missing
		`NOT textPayload="x"`:                                     true,
		`"HELLO"`:                                                 true,
		`timestamp>="2026-03-04T01:00:08-08:00"`:                  true,
		`timestamp>"2026-03-04T09:00:08.000Z"`:                    false,
	} {
		f, err := parseFilter(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := f.matches(e, e.Timestamp.AsTime()); got != want {
			t.Errorf("%q matches = %v, want %v", text, got, want)
		}
	}
}

func TestMalformedFiltersAreRefused(t *testing.T) {
	for _, text := range []string{
		`(severity=ERROR`, `severity=ERROR)`, `()`, `severity=`, `severity=LOUD`, `AND severity=ERROR`, `severity=ERROR OR`,
		`textPayload:"open`, `timestamp>"yesterday"`, `job_id="1"`, `textPayload=~"("`, strings.Repeat(" ", 20001),
	} {
		if _, err := parseFilter(text); err == nil {
			t.Errorf("%.40q was accepted", text)
		}
	}
}
