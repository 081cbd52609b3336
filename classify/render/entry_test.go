package render

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/logparse"
)

func TestEveryFieldOfAnEntryIsReadBack(t *testing.T) {
	var want logparse.Entry
	setEveryField(reflect.ValueOf(&want).Elem())
	want.Severity, want.Logged, want.Offset = logparse.Error, logparse.Info, 0 // only a part of a file has offsets
	want.InsertID = "1k7Hq2Zx9Lm4Vb8Nc3Rt"
	got, err := logparse.ParseEntry(AppendEntryJSON(nil, &want))
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error %v (-written +read):\n%s", err, diff)
	}
}

func TestNoSecretShowsInPartsOrDescriptions(t *testing.T) {
	cut := logparse.Message{Entry: logparse.Entry{Text: "password=hunter"}, Parts: []logparse.Entry{{Text: "pass"}, {Text: "word=hunter"}}}
	job := logparse.Entry{Job: &logparse.JobInfo{Options: []string{"db_password=hunter"}, Labels: map[string]string{"api_token": "hunter", "team": "orders"}}}
	if got := AppendEntryJSON(AppendMessageJSON(nil, &cut), &job); bytes.Contains(got, []byte("hunter")) || !bytes.Contains(got, []byte("orders")) {
		t.Errorf("got %s", got)
	}
}
