package live_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/logclassify/logclassify/classify/live"
)

func ExampleClient_Job() {
	client := live.New(&live.Options{Endpoints: live.EndpointsFromEnv(os.Getenv)})
	defer client.Close()
	report, err := client.Job(context.Background(), live.Ref{Project: "acme-prod", ID: "2026-03-04_01_00_07-4417"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	if cause := report.Jobs[0].RootCause; cause != nil {
		fmt.Println(cause.Title)
	}
}

func ExampleParseRef() {
	ref, err := live.ParseRef("https://console.cloud.google.com/dataflow/jobs/europe-west1/2026-03-04_01_00_07-4417?project=acme-prod")
	fmt.Println(ref.Project, ref.Region, ref.ID, err)
	// Output: acme-prod europe-west1 2026-03-04_01_00_07-4417 <nil>
}
