package classify_test

import (
	"fmt"
	"log"
	"os"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
)

func ExampleRead() {
	file, err := os.Open("../testdata/launch-failed.json")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	report, err := classify.Read(file, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, job := range report.Jobs {
		if job.RootCause != nil {
			fmt.Println(job.Name, job.Verdict, job.RootCause.Evidence[0].Text)
		}
	}
	// Output: orders-nightly cause ModuleNotFoundError: No module named 'pycountry'
}

func ExampleMessage() {
	if finding := classify.Message("java.lang.OutOfMemoryError: Java heap space", nil); finding != nil {
		fmt.Println(finding.Rule, finding.Category, finding.Confidence)
	}
	// Output: memory/java-heap resource high
}

func ExampleAnalyzer_Add() {
	analyzer := classify.New(nil)
	for _, text := range []string{"Workflow failed.", "OSError: [Errno 28] No space left on device"} {
		if err := analyzer.Add(logparse.Entry{JobID: "2026-03-04_01_00_07-1", Severity: logparse.Error, Text: text}); err != nil {
			log.Fatal(err)
		}
	}
	job := analyzer.Report().Jobs[0]
	fmt.Println(job.State, job.RootCause.Rule, "then", job.Findings[0].Rule)
	// Output: JOB_STATE_FAILED disk/full then job/failed
}
