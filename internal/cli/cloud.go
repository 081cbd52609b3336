package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// cloudFlags holds the flags of the commands that read Google Cloud.
type cloudFlags struct {
	project, region string
	callsPerMinute  uint
}

var projectVariables = []string{"GOOGLE_CLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT", "GCLOUD_PROJECT", "GCP_PROJECT"}

// addCloudFlags adds --project and --region to a command that reads Google Cloud.
func (a *app) addCloudFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.cloud.project, "project", "", "Google Cloud project `id` (default: from a console URL, or $"+projectVariables[0]+")")
	flags.StringVar(&a.cloud.region, "region", "", "Dataflow `region` (default: any)")
	flags.UintVar(&a.cloud.callsPerMinute, "calls-per-minute", cloudlog.ProjectQuota, "make at most `n` list calls a minute to Cloud Logging")
}

// scope returns the project and region that the flags name, or else the fallback, or else the environment.
func (a *app) scope(fallback live.Scope) (live.Scope, error) {
	scope := live.Scope{Project: cmp.Or(a.cloud.project, fallback.Project), Region: cmp.Or(a.cloud.region, fallback.Region)}
	for _, name := range projectVariables {
		scope.Project = cmp.Or(scope.Project, a.getenv(name))
	}
	if scope.Project == "" {
		return scope, usagef("no project is named; add --project, or use gcloud's with:\n  export %s=$(gcloud config get-value project)", projectVariables[0])
	}
	if err := scope.Check(); err != nil {
		return scope, usageError{err}
	}
	return scope, nil
}

// jobRef returns the job that an id or a console URL names.
func (a *app) jobRef(arg string) (live.Ref, error) {
	ref, err := live.ParseRef(arg)
	if err != nil {
		return ref, usageError{err}
	}
	scope, err := a.scope(live.Scope{Project: ref.Project, Region: ref.Region})
	return live.Ref{Project: scope.Project, Region: scope.Region, ID: ref.ID}, err
}

// cloudClient returns a client that lasts as long as ctx, and gives each of its notices once.
func (a *app) cloudClient(ctx context.Context, catalogue *rules.Catalogue) *live.Client {
	if _, isFile := a.stderr.(*os.File); !isFile { // notices and progress come from different goroutines
		a.stderr = &lockedWriter{w: a.stderr}
	}
	var given sync.Map
	client := live.New(&live.Options{
		Endpoints: live.EndpointsFromEnv(a.getenv), Rules: catalogue, CallsPerMinute: int(a.cloud.callsPerMinute),
		Notify: func(message string) {
			if _, repeated := given.LoadOrStore(message, true); repeated {
				return
			}
			if isTerminal(a.stderr) {
				fmt.Fprintln(a.stderr) // leaves the progress line
			}
			a.warn("%s", message)
		},
	})
	context.AfterFunc(ctx, func() { client.Close() })
	return client
}

type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}

// A cloudDiagnosis makes a report from Google Cloud.
type cloudDiagnosis func(context.Context, *live.Client) (*classify.Report, error)

// reportFromCloud runs diagnose and writes its report. Ctrl-C ends it with what it has.
func (a *app) reportFromCloud(ctx context.Context, diagnose cloudDiagnosis) error {
	catalogue, err := a.catalogue()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	report, err := diagnose(ctx, a.cloudClient(ctx, catalogue))
	stop()
	switch {
	case report != nil: // its problems include err
		return a.report(report)
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted before any failure was found")
	}
	return err
}

func (a *app) withProgress(diagnose cloudDiagnosis) cloudDiagnosis {
	return func(ctx context.Context, client *live.Client) (*classify.Report, error) {
		defer a.progress(func() string { return fmt.Sprintf("reading Cloud Logging, %d calls so far", client.ListCalls()) })()
		return diagnose(ctx, client)
	}
}

// bucketSources lists the objects below a gs:// prefix.
func (a *app) bucketSources(ctx context.Context, url string) ([]logparse.Source, error) {
	return a.cloudClient(ctx, nil).Sources(ctx, url)
}

// jobEntries reads the log of the job with the given id or console URL.
func (a *app) jobEntries(ctx context.Context, job string) (iter.Seq2[logparse.Entry, error], error) {
	ref, err := a.jobRef(job)
	if err != nil {
		return nil, err
	}
	return a.cloudClient(ctx, nil).Entries(ctx, ref), nil
}
