package fakecloud

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	logtype "google.golang.org/genproto/googleapis/logging/type"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"
)

// orderings turns the result of a three-way comparison into each operator's answer.
var orderings = map[string]func(int) bool{
	"=":  func(c int) bool { return c == 0 },
	"!=": func(c int) bool { return c != 0 },
	"<":  func(c int) bool { return c < 0 },
	"<=": func(c int) bool { return c <= 0 },
	">":  func(c int) bool { return c > 0 },
	">=": func(c int) bool { return c >= 0 },
}

func (p *filterParser) comparison(name, operator, word string) (predicate, error) {
	value, holds := p.unquote(word), orderings[operator]
	switch {
	case name == "timestamp" && holds != nil:
		t, err := time.Parse(time.RFC3339Nano, value)
		p.times = append(p.times, t)
		return func(_ *loggingpb.LogEntry, at time.Time) bool { return holds(at.Compare(t)) }, err
	case name == "severity" && holds != nil:
		level, ok := logtype.LogSeverity_value[strings.ToUpper(value)]
		if !ok {
			return nil, fmt.Errorf("unknown severity %q", value)
		}
		return func(e *loggingpb.LogEntry, _ time.Time) bool { return holds(cmp.Compare(int32(e.Severity), level)) }, nil
	}
	read, err := p.field(name)
	if err != nil {
		return nil, err
	}
	lower := strings.ToLower(value)
	var test func(string) bool
	switch {
	case operator == ":" && word == "*":
		test = func(string) bool { return true }
	case operator == ":":
		test = func(s string) bool { return strings.Contains(strings.ToLower(s), lower) }
	case operator == "=":
		test = func(s string) bool { return strings.EqualFold(s, value) }
	case holds != nil:
		test = func(s string) bool { return holds(strings.Compare(strings.ToLower(s), lower)) }
	default:
		re, err := regexp.Compile(value)
		if err != nil {
			return nil, err
		}
		known := map[string]bool{} // logs repeat themselves, and the expressions are long
		test = func(s string) bool {
			matched, ok := known[s]
			if !ok {
				matched = re.MatchString(s)
				known[s] = matched
			}
			return matched == (operator == "=~")
		}
	}
	return func(e *loggingpb.LogEntry, _ time.Time) bool {
		s, present := read(e)
		return present && test(s)
	}, nil
}

var pathElement = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[^.]+`)

// field returns a reader of the named field, which also reports its presence.
func (p *filterParser) field(name string) (func(*loggingpb.LogEntry) (string, bool), error) {
	path := pathElement.FindAllString(name, -1)
	for i := range path {
		path[i] = p.unquote(path[i])
	}
	switch {
	case name == "logName":
		return func(e *loggingpb.LogEntry) (string, bool) { return e.LogName, true }, nil
	case name == "resource.type":
		return func(e *loggingpb.LogEntry) (string, bool) { return e.Resource.GetType(), true }, nil
	case name == "textPayload":
		return func(e *loggingpb.LogEntry) (string, bool) { return e.GetTextPayload(), e.GetTextPayload() != "" }, nil
	case len(path) == 2 && path[0] == "labels":
		return func(e *loggingpb.LogEntry) (string, bool) { return lookUp(e.Labels, path[1]) }, nil
	case len(path) == 3 && path[0] == "resource" && path[1] == "labels":
		return func(e *loggingpb.LogEntry) (string, bool) { return lookUp(e.Resource.GetLabels(), path[2]) }, nil
	case len(path) > 1 && path[0] == "jsonPayload":
		return func(e *loggingpb.LogEntry) (string, bool) { return descend(e.GetJsonPayload(), path[1:]) }, nil
	case len(path) > 1 && path[0] == "protoPayload":
		return func(e *loggingpb.LogEntry) (string, bool) {
			var call structpb.Struct
			if data, err := protojson.Marshal(e.GetProtoPayload()); err != nil || call.UnmarshalJSON(data) != nil {
				return "", false
			}
			return descend(&call, path[1:])
		}, nil
	}
	return nil, fmt.Errorf("unsupported field %q", name)
}

func descend(object *structpb.Struct, path []string) (string, bool) {
	var value *structpb.Value
	for _, key := range path {
		value = object.GetFields()[key]
		object = value.GetStructValue()
	}
	if text := value.GetStringValue(); text != "" || value == nil {
		return text, value != nil
	}
	return fmt.Sprint(value.AsInterface()), true
}

func lookUp(labels map[string]string, key string) (string, bool) {
	value, ok := labels[key]
	return value, ok
}

func inLog(id string) predicate {
	suffix := "/logs/" + url.PathEscape(id)
	return func(e *loggingpb.LogEntry, _ time.Time) bool { return strings.HasSuffix(e.LogName, suffix) }
}

// anyFieldHas is a global restriction: text with no field before it.
func anyFieldHas(text string) predicate {
	text = strings.ToLower(text)
	return func(e *loggingpb.LogEntry, _ time.Time) bool {
		fields := fmt.Sprint(e.LogName, e.Labels, e.Resource.GetLabels(), e.GetTextPayload(), e.GetJsonPayload().AsMap())
		return strings.Contains(strings.ToLower(fields), text)
	}
}
