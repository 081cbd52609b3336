package live

import (
	"context"
	"errors"
	"io"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const maxConsoleLogBytes = 64 << 20

// lookElsewhere seeks what the jobs' own logs lack: job messages in the Dataflow
// API, launcher output in the staging bucket, and the launcher's serial output.
func (in *inquiry) lookElsewhere(ctx context.Context) error {
	for _, source := range []struct {
		wanted func(*subject) bool
		read   func(context.Context, *subject) error
		what   string
	}{
		{(*subject).needsMessages, in.readMessages, "The job's messages in the Dataflow API were"},
		{(*subject).needsConsoleLogs, in.readConsoleLogs, "The launcher's console_logs object was"},
	} {
		for _, s := range in.jobs {
			if !source.wanted(s) {
				continue
			}
			if err := source.read(ctx, s); ctx.Err() != nil {
				return ctx.Err()
			} else if err != nil && !(s.hasCause() && fault.Is(err, fault.NotFound)) {
				s.note(notRead(source.what, err))
			}
		}
		if err := in.diagnose(); err != nil {
			return err
		}
	}
	return in.readSerial(ctx)
}

// needsMessages reports whether Logging seems to lack job messages: it has none,
// or none that says where the launcher's missing output is.
func (s *subject) needsMessages() bool {
	return s.description != nil && (!s.hasMessages || s.lacksLauncherOutput() && s.launchDir == "")
}

func (s *subject) lacksLauncherOutput() bool {
	return s.launchFailed() && !s.hasLauncherOutput
}

func (s *subject) needsConsoleLogs() bool { return s.lacksLauncherOutput() && s.launchDir != "" }

func (in *inquiry) readMessages(ctx context.Context, s *subject) error {
	entries, more, err := in.client.jobMessages(ctx, s.Ref)
	for _, e := range entries {
		if err := in.addCopy(s, e, logparse.StreamJob); err != nil {
			return err
		}
	}
	if more && err == nil {
		s.read &^= messagePart
	}
	return err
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
