package logparse_test

import (
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/logparse"
)

func ExampleEntries() {
	export := strings.NewReader(`{"severity":"INFO","logName":"projects/p/logs/dataflow.googleapis.com%2Flauncher","jsonPayload":{"message":"ERROR:root:no ledger"}}`)
	for e, err := range logparse.Entries(export, nil) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(e.Stream, e.Severity, "logged as", e.Logged)
	}
	// Output: launcher ERROR logged as INFO
}

func ExampleParseTrace() {
	trace := logparse.ParseTrace("java.lang.RuntimeException: posting\nCaused by: java.io.IOException: no account\n\tat com.acme.Post.apply(Post.java:7)")
	root := trace.Root()
	fmt.Println(root.Type, "at", trace.Frames[root.Frames.Start].Text)
	// Output: java.io.IOException at com.acme.Post.apply(Post.java:7)
}
