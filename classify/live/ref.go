package live

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A Scope is a project, and optionally one region of it.
type Scope struct{ Project, Region string }

// A Ref names a job. Region may be empty: it is then found from the logs.
type Ref struct{ Project, Region, ID string }

var (
	plainName   = lazyRegexp(`^[A-Za-z0-9][\w.:-]*$`)
	regionInURL = lazyRegexp(`/(?:jobs|locations)/([a-z]+-[a-z]+[0-9]+)/`)
	logView     = lazyRegexp(`^(?:projects|folders|organizations)/[\w.:-]+/locations/[\w-]+/buckets/[\w.-]+/views/[\w.-]+$`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// ParseRef reads a job id, the name of its launcher VM, or the URL of a console
// page about it. Only a URL gives the project and the region.
func ParseRef(s string) (Ref, error) {
	s = strings.Trim(s, " \t\r\n<>")
	ref := Ref{ID: s}
	if id := logparse.JobOfLauncher(s); id != "" {
		ref.ID = id
	} else if link, err := url.Parse(s); err == nil && strings.Contains(link.Path, "/") {
		// ParseQuery drops the pairs that hold a semicolon, and the console writes those.
		query, _ := url.ParseQuery(strings.ReplaceAll(link.RawQuery, ";", "&"))
		ref.Project = query.Get("project")
		if id := logparse.FindJobID(link.Path + " " + query.Get("query")); id != "" {
			ref.ID = id
		}
		if m := regionInURL().FindStringSubmatch(link.Path); m != nil {
			ref.Region = m[1]
		}
	}
	return ref, checkID(ref.ID)
}

func checkID(id string) error {
	if _, ok := logparse.JobCreated(id); ok {
		return nil
	}
	return &fault.Error{
		Kind:    fault.Invalid,
		Message: fmt.Sprintf("%.200q is not a job id, such as 2026-03-04_01_00_07-4417093265812937461, or a job's console URL; list the ids with:", mask.Text(id)),
		Command: "gcloud dataflow jobs list --project=PROJECT",
	}
}

// CheckLogViews reports whether the names are well formed for [Options.LogViews].
func CheckLogViews(names []string) error {
	for _, name := range names {
		if !logView().MatchString(name) {
			return &fault.Error{Kind: fault.Invalid, Command: "gcloud logging buckets list --project=CENTRAL_PROJECT", Message: fmt.Sprintf(
				"%.200q is not a log view, such as projects/P/locations/global/buckets/B/views/_AllLogs; list the buckets with:", mask.Text(name))}
		}
	}
	return nil
}

// Check reports whether s is well formed.
func (s Scope) Check() error {
	switch {
	case !plainName().MatchString(s.Project):
		return &fault.Error{Kind: fault.Invalid, Message: fmt.Sprintf("%.100q is not a project id; list the ids with:", mask.Text(s.Project)), Command: "gcloud projects list"}
	case s.Region != "" && !plainName().MatchString(s.Region):
		return &fault.Error{Kind: fault.Invalid, Message: fmt.Sprintf("%.100q is not a region; list them with:", mask.Text(s.Region)), Command: "gcloud compute regions list"}
	}
	return nil
}

// Check reports whether r is well formed and has a project.
func (r Ref) Check() error {
	if err := checkID(r.ID); err != nil {
		return err
	}
	return r.scope().Check()
}

func (r Ref) scope() Scope { return Scope{r.Project, r.Region} }

// flag is s's project as a command-line option.
func (s Scope) flag() string { return "--project=" + shellescape.Quote(s.Project) }
