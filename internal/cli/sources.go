package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
)

const stdinName = "<stdin>"

// sources returns the inputs that the arguments name: files, the files below a
// directory, the objects below a gs:// prefix, or standard input. One that cannot be listed fails when opened.
func (a *app) sources(ctx context.Context, command string, args []string) ([]logparse.Source, error) {
	if len(args) == 0 {
		if isTerminal(a.stdin) {
			return nil, usagef(`give %[1]s a log to read:
  logclassify %[1]s FILE            a download from the Logs Explorer, gcloud's output, console_logs or text
  logclassify %[1]s -               paste the log, then press Ctrl-D
  logclassify job JOB_ID           fetch it from Cloud Logging`, command)
		}
		args = []string{"-"}
	}
	var sources []logparse.Source
	seen := map[string]bool{}
	for _, arg := range args {
		var (
			found []logparse.Source
			err   error
		)
		switch {
		case seen[arg]:
		case arg == "-":
			found = []logparse.Source{{Name: stdinName, Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(a.stdin), nil }}}
		case strings.HasPrefix(arg, "gs://"):
			found, err = a.bucketSources(ctx, arg)
		default:
			found, err = a.fileSources(arg)
		}
		seen[arg] = true
		if sources = append(sources, found...); err != nil {
			sources = append(sources, failingSource(arg, err))
		}
	}
	if len(sources) == 0 {
		return nil, usagef("%s is also where the output goes; send that to another file", args[0])
	}
	return sources, nil
}

// outputs returns a test of whether the shell has sent this run's output to a file, as in "scan . > report.html".
func (a *app) outputs() (isOutput func(path string) bool) {
	var outputs []fs.FileInfo
	for _, w := range []io.Writer{a.stdout, a.stderr} {
		if file, isFile := w.(*os.File); isFile {
			if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
				outputs = append(outputs, info)
			}
		}
	}
	return func(path string) bool {
		if len(outputs) == 0 {
			return false
		}
		input, err := os.Stat(path)
		return err == nil && slices.ContainsFunc(outputs, func(output fs.FileInfo) bool { return os.SameFile(input, output) })
	}
}

func (a *app) fileSources(root string) (sources []logparse.Source, err error) {
	isOutput := a.outputs()
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		if isOutput(root) {
			return nil, nil
		}
		if err != nil && looksLikeLogText(root) {
			return nil, errors.New("no such file; to diagnose this text itself, give it on standard input, as in: echo 'TEXT' | logclassify scan")
		}
		return []logparse.Source{fileSource(root)}, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil:
			sources = append(sources, failingSource(path, err))
		case name != "." && strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case isOutput(path):
		case d.Type().IsRegular() || d.Type()&fs.ModeSymlink != 0:
			sources = append(sources, fileSource(path))
		}
		return nil
	})
	if len(sources) == 0 {
		return nil, errors.New("the directory holds no files")
	}
	return sources, err
}

// looksLikeLogText reports whether an argument that names no file is more likely a pasted message.
func looksLikeLogText(arg string) bool {
	return strings.Contains(arg, ": ") || strings.Contains(arg, "\n") || strings.Count(arg, " ") > 2 && filepath.Ext(arg) == ""
}

func fileSource(path string) logparse.Source {
	return logparse.Source{Name: path, Open: func(context.Context) (io.ReadCloser, error) { return os.Open(path) }}
}

func failingSource(name string, err error) logparse.Source {
	return logparse.Source{Name: name, Open: func(context.Context) (io.ReadCloser, error) { return nil, err }}
}
