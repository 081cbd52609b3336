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
	"slices"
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
	projects, logViews []string
	region             string
	callsPerMinute     uint
}

var projectVariables = []string{"GOOGLE_CLOUD_PROJECT", "CLOUDSDK_CORE_PROJECT", "GCLOUD_PROJECT", "GCP_PROJECT"}

// addCloudFlags adds --project, --region and --log-view to a command that reads Google Cloud.
func (a *app) addCloudFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&a.cloud.projects, "project", nil, "Google Cloud project `id` (default: from a console URL, $"+projectVariables[0]+", or gcloud's)")
	flags.StringVar(&a.cloud.region, "region", "", "Dataflow `region` (default: any)")
	flags.StringArrayVar(&a.cloud.logViews, "log-view", nil, "read logs from this `view`, projects/P/locations/L/buckets/B/views/V (repeatable)")
	flags.UintVar(&a.cloud.callsPerMinute, "calls-per-minute", cloudlog.ProjectQuota, "make at most `n` list calls a minute to Cloud Logging")
}

// scopes returns the projects and region that the flags name, or else the fallback, or else the environment.
func (a *app) scopes(fallback live.Scope) ([]live.Scope, error) {
	projects := slices.DeleteFunc(slices.Clone(a.cloud.projects), func(p string) bool { return p == "" })
	if len(projects) == 0 {
		project := fallback.Project
		for _, name := range projectVariables {
			project = cmp.Or(project, a.getenv(name))
		}
		if project == "" {
			project = gcloudProject(a.getenv)
		}
		if project == "" {
			return nil, usagef("no project is named; add --project, or set gcloud's with:\n  gcloud config set project PROJECT")
		}
		projects = []string{project}
	}
	var scopes []live.Scope
	for _, project := range slices.Compact(slices.Sorted(slices.Values(projects))) {
		scope := live.Scope{Project: project, Region: cmp.Or(a.cloud.region, fallback.Region)}
		if err := cmp.Or(scope.Check(), live.CheckLogViews(a.cloud.logViews)); err != nil {
			return nil, usageError{err}
		}
		scopes = append(scopes, scope)
	}
	return scopes, nil
}

// scope is scopes for a command that reads one project.
func (a *app) scope(fallback live.Scope) (live.Scope, error) {
	scopes, err := a.scopes(fallback)
	if err != nil {
		return live.Scope{}, err
	}
	if len(scopes) > 1 {
		return live.Scope{}, usagef("give one --project, not %d; only \"logclassify jobs\" takes several", len(scopes))
	}
	return scopes[0], nil
}

// A jobFinder returns the job that an argument names. For a name it asks Google Cloud.
type jobFinder func(context.Context, *live.Client) (live.Ref, error)

// jobFinder reads a job's id, name or console URL.
func (a *app) jobFinder(arg string) (jobFinder, error) {
	ref, err := live.ParseRef(arg)
	isName := err != nil && live.IsJobName(arg)
	if err != nil && !isName {
		return nil, usageError{err}
	}
	scope, err := a.scope(live.Scope{Project: ref.Project, Region: ref.Region})
	return func(ctx context.Context, client *live.Client) (live.Ref, error) {
		if !isName {
			return live.Ref{Project: scope.Project, Region: scope.Region, ID: ref.ID}, nil
		}
		return client.Latest(ctx, scope, arg)
	}, err
}

// cloudClient returns a client that lasts as long as ctx, and gives each of its notices once.
func (a *app) cloudClient(ctx context.Context, catalogue *rules.Catalogue) *live.Client {
	if _, isFile := a.stderr.(*os.File); !isFile { // notices and progress come from different goroutines
		a.stderr = &lockedWriter{w: a.stderr}
	}
	var given sync.Map
	client := live.New(&live.Options{
		Endpoints: live.EndpointsFromEnv(a.getenv), Rules: catalogue, LogViews: a.cloud.logViews, CallsPerMinute: int(a.cloud.callsPerMinute),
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

// jobEntries reads the log of the job with the given id, name or console URL.
func (a *app) jobEntries(ctx context.Context, job string) (iter.Seq2[logparse.Entry, error], error) {
	find, err := a.jobFinder(job)
	if err != nil {
		return nil, err
	}
	client := a.cloudClient(ctx, nil)
	ref, err := find(ctx, client)
	return client.Entries(ctx, ref), err
}
