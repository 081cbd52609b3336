package live

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const maxConsoleLogBytes = 64 << 20

// lookElsewhere seeks what Logging lacks or, after failure, did not give: job
// messages in the Dataflow API, and launcher output in the staging bucket. It
// returns failure, if there is one.
func (in *inquiry) lookElsewhere(ctx context.Context, failure error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if failure == nil && slices.ContainsFunc(in.jobs, func(s *subject) bool { return !s.hasLog && !s.isRunning() || s.isBlank() && !in.isFleet }) {
		in.readRouting(ctx)
	}
	err := in.readMessages(ctx, in.jobsThat(func(s *subject) bool {
		return s.description != nil && (failure != nil || s.needsMessages(in.isFleet))
	}))
	for _, s := range in.jobs {
		if err == nil && s.lacksLauncherOutput() && s.launchDir != "" {
			s.noteFailure("The launcher's console_logs object was", in.readConsoleLogs(ctx, s))
		}
	}
	return cmp.Or(ctx.Err(), failure, err, in.diagnose())
}

// readRouting learns where the project's logs go. The usual advice serves if that is refused.
func (in *inquiry) readRouting(ctx context.Context) {
	if in.sinks == nil {
		in.sinks, _ = in.client.logs.Sinks(ctx, in.scope.Project)
	}
}

// noteFailure notes that a source was not read, unless it does not exist and is not missed.
func (s *subject) noteFailure(source string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) && !(s.hasCause() && fault.Is(err, fault.NotFound)) {
		s.note(notRead(source, err))
	}
}

// needsMessages reports whether Logging seems to lack job messages: it has none,
// or none that says where the launcher's missing output is. A job that runs well may log none for days.
func (s *subject) needsMessages(inFleet bool) bool {
	return !s.hasMessages && !(s.isRunning() && (inFleet || s.isRecentOnly)) || s.lacksLauncherOutput() && s.launchDir == ""
}

func (s *subject) lacksLauncherOutput() bool {
	return s.launchFailed() && !s.hasLauncherOutput
}

func (in *inquiry) readMessages(ctx context.Context, jobs []*subject) error {
	var (
		mu       sync.Mutex
		failures []error
	)
	forEach(jobs, func(s *subject) {
		end := s.info().StateTime
		if s.isRunning() {
			end = order.Earlier(s.now(), s.window.until)
		}
		entries, more, err := in.client.jobMessages(ctx, s.Ref, s.window, end)
		mu.Lock()
		defer mu.Unlock()
		if s.noteFailure("The job's messages in the Dataflow API were", err); more && err == nil {
			s.note(classify.Missing{What: "The Dataflow API has more job messages than were read. Its errors were read first."})
		}
		for _, e := range entries {
			failures = append(failures, in.addCopy(s, e, logparse.StreamJob))
		}
	})
	if len(jobs) == 0 {
		return nil
	}
	return cmp.Or(errors.Join(failures...), in.diagnose())
}

func (in *inquiry) readConsoleLogs(ctx context.Context, s *subject) error {
	if err := in.client.checkOptional("STORAGE", in.client.opts.Endpoints.Storage); err != nil {
		return &fault.Error{Kind: fault.Disabled, Message: err.Error(), Command: s.scanConsoleLogs()}
	}
	bucket, dir, _ := strings.Cut(s.launchDir, "/")
	source := in.client.object(bucket, dir+"/console_logs")
	object, err := source.Open(ctx)
	if err != nil {
		return err
	}
	defer object.Close()
	head := &io.LimitedReader{R: object, N: maxConsoleLogBytes}
	for e, err := range logparse.Entries(head, &logparse.Options{Name: source.Name}) {
		if damage, ok := errors.AsType[*logparse.SyntaxError](err); ok {
			in.skip(classify.Problem{Source: damage.Source, Line: damage.Line, Offset: damage.Offset, Message: damage.Err.Error()})
			continue
		}
		if err == nil {
			err = in.addCopy(s, e, logparse.StreamLauncher)
		}
		if err != nil {
			return err
		}
	}
	if head.N == 0 {
		s.note(classify.Missing{What: "Only the first 64 MiB of the launcher's console_logs object were read.", Command: s.scanConsoleLogs()})
	}
	return nil
}

func (s *subject) scanConsoleLogs() string {
	return "logclassify scan " + shellescape.Quote("gs://"+s.launchDir+"/console_logs")
}

// addCopy adds an entry from a second copy of one of the job's streams, unless
// Logging or an earlier pass has supplied it.
func (in *inquiry) addCopy(s *subject, e logparse.Entry, stream string) error {
	e.JobID, e.Stream, e.Unlabelled = s.ID, stream, false
	if stream == logparse.StreamLauncher {
		e.VM = logparse.LauncherName(s.ID)
	}
	if s.texts[textHash(&e)] || !in.isNew(identify(&e)) {
		return nil
	}
	return in.add(s, e)
}
