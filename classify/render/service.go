package render

import (
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// What all formats for people say of a job that was read from Google Cloud.

const partialCaveat = "Partial: entries that were not read could change this verdict."

// partialCount says for how many of the jobs the verdict is partial, or is empty.
func partialCount(jobs []*classify.Job) string {
	n := 0
	for _, job := range jobs {
		if job.Partial {
			n++
		}
	}
	if n == 0 {
		return ""
	}
	return "not all was read of " + count(n, "job", "jobs")
}

// workerFacts describes the job's VMs.
func workerFacts(job *classify.Job) []fact {
	w := job.Workers
	if w == nil {
		return nil
	}
	return known(fact{"Account", w.Account, true}, fact{"Machine", w.MachineType, true}, fact{"Subnet", w.Subnetwork, true}, fact{"Image", w.Image, true})
}

// sdkNotes says what Google holds against the job's version of the SDK.
func sdkNotes(job *classify.Job) (notes []classify.Fix) {
	beam := join(" ", "Beam", job.SDKVersion)
	if job.SDKSupport == "DEPRECATED" || job.SDKSupport == "UNSUPPORTED" {
		notes = append(notes, classify.Fix{Text: fmt.Sprintf("%s is %s on Dataflow: upgrade it.", beam, strings.ToLower(job.SDKSupport))})
	}
	kinds := map[string]string{"DATALOSS": "that can lose data", "PERFORMANCE": "in performance"}
	for _, bug := range job.SDKBugs {
		severe := map[string]string{"SEVERE": "severe"}[bug.Severity]
		notes = append(notes, classify.Fix{Text: join(": ", join(" ", beam, "has a known", severe, "bug", kinds[bug.Type]), bug.URI)})
	}
	return notes
}
