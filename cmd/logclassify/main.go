// Command logclassify tells why a Google Cloud Dataflow job failed, and what to do about it.
package main

import (
	"context"
	"os"

	_ "github.com/logclassify/logclassify/cmd/logclassify/internal/startup"
	"github.com/logclassify/logclassify/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr, os.Getenv))
}
