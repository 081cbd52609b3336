// Command logclassify tells why a Google Cloud Dataflow job failed, and what to do about it.
package main

import (
	"context"
	"os"

	"github.com/logclassify/logclassify/internal/cli"
)

func main() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") == "" {
		paceCollector()
	}
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr, os.Getenv))
}
