package cloudlog_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

func ExampleAnd() {
	fmt.Println(cloudlog.And(cloudlog.Streams("worker", "harness"), cloudlog.AtLeast(logparse.Error)))
	// Output: (log_id("dataflow.googleapis.com/worker") OR log_id("dataflow.googleapis.com/harness")) AND (severity>=ERROR)
}

func ExampleClient_Pages() {
	client := cloudlog.New(nil)
	defer client.Close()
	filter := cloudlog.And(cloudlog.Jobs(), cloudlog.AtLeast(logparse.Error), cloudlog.Since(time.Now().Add(-time.Hour)))
	for page, err := range client.Pages(context.Background(), cloudlog.Query{Project: "acme-prod", Filter: filter}) {
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range page.Entries {
			fmt.Println(e.JobID, e.Stream)
		}
	}
}
