package logparse

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const testJob = "2026-03-04_01_00_07-4417"

// read returns one line for each entry or error: time, severity, job, stream and text.
func read(input string) []string {
	var lines []string
	for e, err := range Entries(strings.NewReader(input), &Options{Name: "in"}) {
		lines = append(lines, describe(e, err))
	}
	return lines
}

func describe(e Entry, err error) string {
	if err != nil {
		return err.Error()
	}
	clock := "-"
	if !e.Time.IsZero() {
		clock = e.Time.Format("15:04:05.999")
	}
	return fmt.Sprintf("%s %v %s/%s %s", clock, e.Severity, strings.Replace(e.JobID, testJob, "J", 1), e.Stream, e.Text)
}

const (
	logName  = "projects/acme/logs/dataflow.googleapis.com%2Fworker"
	logEntry = `{"insertId":"a1","jsonPayload":{"message":"no \u003cx\u003e"},"logName":"` + logName +
		`","resource":{"labels":{"job_id":"` + testJob + `"}},"severity":"ERROR","timestamp":"2026-03-04T09:00:01.5Z"}`
	theEntry = "09:00:01.5 ERROR J/worker no <x>"
)

var shapes = []struct {
	name, input string
	want        []string
}{
	{"JSON Lines", logEntry + "\n\n" + logEntry, []string{theEntry, theEntry}},
	{"CSV with the row ends of a Mac", "severity,textPayload\rERROR,\"a\nb\"\rINFO,c\r", []string{"- ERROR / a\nb", "- INFO / c"}},
	{"compact array", "[" + logEntry + "," + logEntry + "]", []string{theEntry, theEntry}},
	{"API reply", `{"entries": [` + logEntry + `], "nextPageToken": "x"}`, []string{theEntry}},
	{"API reply, token first", `{"nextPageToken": "x", "entries": [` + logEntry + "]}\n", []string{theEntry}},
	{"indented objects", strings.Repeat(strings.ReplaceAll(logEntry, `,"`, ",\n  \"")+"\n", 2), []string{theEntry, theEntry}},
	{"Pub/Sub pull", `{"receivedMessages":[{"ackId":"x","message":{"data":"` + base64.StdEncoding.EncodeToString([]byte(logEntry)) + `"}}]}`, []string{theEntry}},
	{"job in labels only", `{"labels":{"dataflow.googleapis.com/job_id":"` + testJob + `"},"logName":"p/logs/dataflow.googleapis.com/harness","textPayload":"up"}`,
		[]string{"- DEFAULT J/harness up"}},
	{"BigQuery row", `{"logName":"` + logName + `","textPayload":null,"jsonpayload_v1":{"message":"no <x>"},"severity":"ERROR",` +
		`"timestamp":"2026-03-04 09:00:01.5 UTC","labels":{"dataflow_googleapis_com_job_id":"` + testJob + `"}}`, []string{theEntry}},
	{"Log Analytics row", `{"log_name":"` + logName + `","json_payload":"{\"message\":\"no <x>\"}","severity":"ERROR",` +
		`"timestamp":"2026-03-04 09:00:01.5","resource":{"labels":"{\"job_id\":\"` + testJob + `\"}"}}`, []string{theEntry}},
	{"job messages", `{"jobMessages":[{"id":"` + testJob + `_00000153","time":"2026-03-04T09:00:01Z","messageText":"Workflow failed.","messageImportance":"JOB_MESSAGE_ERROR"}],"autoscalingEvents":[{"time":"x"}]}`,
		[]string{"09:00:01 ERROR J/job-message Workflow failed."}},
	{"console_logs", `{"container_id":"c","severity":"INFO","time":"2026/03/04 09:00:01.500000","line":"exec.go:1","message":"one"}` + "\ntwo\n" +
		`{"container_id":"c","severity":"WARN","time":"2026/03/04 09:00:02.000000","message":"three"}`,
		[]string{"09:00:01.5 INFO /launcher one", "09:00:01.5 DEFAULT /launcher two", "09:00:02 WARNING /launcher three"}},
	{"serial port", `{"labels":{"compute.googleapis.com/resource_name":"launcher-202603040100074417","is_text_escaped":"true"},` +
		`"logName":"projects/acme/logs/serialconsole.googleapis.com%2Fserial_port_1_output","textPayload":"\\x1b[0;32m\\\"up\\\" C:\\\\x\\r\\n"}`,
		[]string{`- DEFAULT J/serial "up" C:\x`}},
	{"audit entry", `{"logName":"projects/acme/logs/cloudaudit.googleapis.com%2Factivity","protoPayload":{"status":{"code":8,"message":"QUOTA_EXCEEDED"}},"severity":"ERROR"}`,
		[]string{"- ERROR /activity QUOTA_EXCEEDED"}},
	{"Java exception field", `{"logName":"` + logName + `","jsonPayload":{"exception":"a.BException","message":"failed"},"severity":"ERROR"}`,
		[]string{"- ERROR /worker failed\na.BException"}},
	{"Airflow 3", `{"timestamp":"2026-03-04T09:00:01Z","level":"error","event":"Task failed","error_detail":[{"exc_type":"KeyError","exc_value":"'x'"}]}`,
		[]string{"09:00:01 ERROR / Task failed\nKeyError: 'x'"}},
	{"YAML", "---\ninsertId: 12\njsonPayload:\n  message: no\n    <x>\nlogName: " + logName + "\nresource:\n  labels:\n    job_id: " + testJob +
		"\nseverity: ERROR\ntimestamp: '2026-03-04T09:00:01.5Z'\n", []string{theEntry}},
	{"CSV with semicolons", "sep=;\njsonPayload.message;\"labels.\"\"dataflow.googleapis.com/job_id\"\"\";logName;severity;timestamp\r\n" +
		"\"no <x>\";" + testJob + ";" + logName + ";ERROR;2026-03-04T09:00:01.5Z\r\n;;;;\r\n  \r\n", []string{theEntry}},
	{"CSV with its paths in words", "Insert Id,Json Payload.Message,Log Name,Resource.Labels.Job Id,Severity,Text Payload,Time stamp\n" +
		"a1,no <x>," + logName + "," + testJob + ",ERROR,,2026-03-04T09:00:01.5Z\n", []string{theEntry}},
	{"CSV with plain names", "TIME;Level;Job ID;Log name;Message\n2026-03-04T09:00:01.5Z;Error.;" + testJob + ";" + logName + ";no <x>\n", []string{theEntry}},
	{"CSV with unknown names", "What,How bad,When\nNo,ERROR,2026-03-04T09:00:01Z\n",
		[]string{"in:1: " + errUnknownHeader.Error(), "- DEFAULT / What,How bad,When", "- DEFAULT / No,ERROR,2026-03-04T09:00:01Z"}},
	{"commas in text", "Rows, by day, sorted\n2026-03-04 09:00:01,500 One, two\n", []string{"- DEFAULT / Rows, by day, sorted", "09:00:01.5 DEFAULT / One, two"}},
	{"no-break spaces", "2026-03-04\u00a009:00:01.500\u00a0UTC ERROR One\n\u00a0\u00a0two", []string{"09:00:01.5 ERROR / One\n  two"}},
	{"no-break spaces in YAML", "---\ninsertId:\u00a0a\ntextPayload:\u00a0one\ntimestamp: '2026-03-04T09:00:01Z'\n", []string{"09:00:01 DEFAULT / one"}},
	{"JSON Lines in colour", logEntry + "\n\x1b[31m" + logEntry + "\x1b[0m\n" + logEntry, []string{theEntry, theEntry, theEntry}},
	{"a log that quotes a report", "One\nTwo\nroot cause[a/b]: Three", []string{"- DEFAULT / One", "- DEFAULT / Two", "- DEFAULT / root cause[a/b]: Three"}},
	{"our own JSON, rewritten", `{"severity":"ERROR","logged_severity":"INFO","line":7.0,"stream":"worker","message":""}`, []string{"- ERROR /worker "}},
	{"our own JSON, damaged", `{"logged_severity":"INFO","description":7}`,
		[]string{"in:1: the job's description: json: cannot unmarshal number into Go value of type logparse.JobInfo"}},
	{"prompts around the data", "me@box:~/etl$ gcloud logging read 'severity>=ERROR'\n[" + logEntry + "]\nme@box:~/etl$ \n", []string{theEntry}},
	{"title above the data", "Errors from last night\n\n" + logEntry, []string{theEntry}},
	{"gcloud's warning above the data", "WARNING: This command is using impersonation.\n[" + logEntry + "]", []string{theEntry}},
	{"log text above the data", "Workflow failed.\n" + logEntry, []string{"- DEFAULT / Workflow failed.", theEntry}},
	{"a trace after information is not its trace", "INFO:root:starting\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1",
		[]string{"- INFO / INFO:root:starting", "- ERROR / Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1"}},
	{"Explorer paste", "{\nerrorGroups: [1]\ninsertId: \"a1\"\njsonPayload: {\nmessage: \"say \"no\"\nerror: \"twice\"\"\njob: \"" + testJob + "\"\n}\nlabels: {4}\nlogName: \"" +
		logName + "\"\nseverity: \"ERROR\"\ntimestamp: \"2026-03-04T09:00:01Z\"\n", []string{"09:00:01 ERROR J/worker say \"no\"\nerror: \"twice\""}},
	{"cut JSON", `{"insertId": "a1", "textPayload": "one\ntwo`, []string{"- DEFAULT / one\ntwo"}},
	{"entry and a remark", logEntry + "\nAny ideas?", []string{theEntry, "- DEFAULT / Any ideas?"}},
	{"API error body", "{\n  \"error\": {\n    \"message\": \"no\"\n  }\n}", []string{"- DEFAULT / {\n  \"error\": {\n    \"message\": \"no\"\n  }\n}"}},
	{"stamp on its own line", "2026-03-04 10:00:01.500 CET\nOne\n2026-03-04 09:00:02.000 GET\nTwo", []string{"09:00:01.5 DEFAULT / One", "09:00:02 DEFAULT / Two"}},
	{"glued stamps", "2026-03-04 01:00:01.500 PSTError here\n026-03-04T09:00:02.123456789ZTwo\n 2026-03-04 (09:00:03) Three\n2026-03-04 11:00:04.000 GMT+2 Four",
		[]string{"09:00:01.5 DEFAULT / Error here", "09:00:02.123 DEFAULT / Two", "09:00:03 DEFAULT / Three", "09:00:04 DEFAULT / Four"}},
	{"severity before the stamp", "Info 2026-03-04 09:00:01.000 UTC \"quoted\"\nE 2026-03-04T09:00:02Z lettered", []string{"09:00:01 INFO / quoted", "09:00:02 ERROR / lettered"}},
	{"gcloud dataflow logs list", "W 2026-03-04T09:00:01 " + testJob + "_00000153 Slow", []string{"09:00:01 WARNING J/job-message Slow"}},
	{"Beam client", "INFO:root:2026-03-04T09:00:01.5Z: JOB_MESSAGE_ERROR: Workflow failed. Causes:\n Message: no", []string{"09:00:01.5 ERROR /job-message Workflow failed. Causes:\n Message: no"}},
	{"Airflow 2", "[2026-03-04, 09:00:01 UTC] {task.py:1} ERROR - Task failed\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1",
		[]string{"09:00:01 ERROR / Task failed\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1"}},
	{"Terraform", "╷\n│ Error: bad. Details:\n│ x: Unrecognized parameter\n╵", []string{"- ERROR / Error: bad. Details:\nx: Unrecognized parameter"}},
	{"Cloud Build, in colour", "Step #3: \x1b[31mERROR:\x1b[0m (gcloud) no", []string{"- ERROR / ERROR: (gcloud) no"}},
	{"java.util.logging", "mars 19, 2026 9:41:46 PM a.B run\nAVERTISSEMENT: lent", []string{"- WARNING / AVERTISSEMENT: lent"}},
	{"our own logs output", "2026-03-04T09:00:01.500000Z ERROR " + testJob + " worker no <x>\nMore", []string{theEntry + "\nMore"}},
	{"a caught trace stays a warning", "WARNING:root:retrying\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1",
		[]string{"- WARNING / WARNING:root:retrying\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1"}},
	{"an uncaught one does not", "WARNING:root:slow\nTraceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nKeyError: 1",
		[]string{"- WARNING / WARNING:root:slow", "- ERROR / Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nKeyError: 1"}},

	{"empty", "", []string{"in is empty: it holds no log entries"}},
	{"empty array", "[]\n", []string{"in holds no log entries"}},
	{"blank", "\n \n", []string{"in holds no log entries"}},
	{"binary", "PK\x03\x04\x00\x00\x08\x00", []string{"in " + ErrBinary.Error()}},
	{"damaged line", logEntry + "\n{\"insertId\":\"a2\",\"text\nnot JSON\n" + logEntry, []string{theEntry, "in:2: the JSON ends too soon", "in:3: invalid JSON", theEntry}},
	{"damaged first line", "{\"insertId\":\"a2\",\"text\n" + logEntry, []string{"in:1: the JSON ends too soon", theEntry}},
	{"foreign record", logEntry + "\n{\"a\":1}", []string{theEntry, "in:2: the record is not a log entry"}},
	{"array cut in a record", "[\n" + logEntry + ",\n" + logEntry[:60], []string{theEntry, "in:3: the export is truncated: the JSON ends too soon"}},
	{"array cut between records", "[\n" + logEntry + ",\n", []string{theEntry, "in:3: " + errUnclosedList.Error()}},
	{"array cut in its first record", "[\n" + logEntry[:60], []string{"in:2: the export is truncated: the JSON ends too soon"}},
	{"YAML without separators", "---\ninsertId: a\ntextPayload: one\ninsertId: b\ntextPayload: two", []string{"in:1: " + errRunTogether.Error()}},
	{"damaged YAML", "---\ninsertId: a\ntextPayload: one\ntimestamp: '2026-03-04T09:00:01Z'\n---\ninsertId: b\ntextPayload: 'two",
		[]string{"09:00:01 DEFAULT / one", "in:5: invalid YAML: found unexpected end of stream"}},
	{"spreadsheet dates", "severity,textPayload,timestamp\nINFO,one,3/4/2026 9:00\n",
		[]string{`in:2: cannot read the timestamp "3/4/2026 9:00"; a spreadsheet may have rewritten it, so use the file as downloaded`}},
}

func TestShapes(t *testing.T) {
	for _, c := range shapes {
		if diff := cmp.Diff(c.want, read(c.input)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestTrueSeverity(t *testing.T) {
	for _, c := range []struct {
		payload string
		want    Severity
	}{
		{`{"message":"up"}`, Info},
		{`{"message":"x","severity":"warn"}`, Warning},
		{`{"message":"x","level":"SEVERE"}`, Error},
		{`{"message":"x","level":50}`, Critical},
		{`{"message":"x","severity":500}`, Error},
		{`{"message":"{\"message\":\"x\",\"severity\":\"Fatal\"}"}`, Critical},
		{`{"message":"ERROR:root:x"}`, Error},
		{`{"message":"[main] WARN a.B - x"}`, Warning},
		{`{"message":"2026-03-04 09:00:01,500 - app - ERROR - x"}`, Error},
		{`{"message":"09:00:01.500 [main] DEBUG a.B - x"}`, Debug},
		{`{"message":"E0304 09:00:01.500000 12 a.go:3] x"}`, Error},
		{`{"message":"time=\"2026-03-04T09:00:01Z\" level=warning msg=x"}`, Warning},
		{`{"message":"INFO:root:2026-03-04T09:00:01Z: JOB_MESSAGE_ERROR: x"}`, Error},
		{`{"message":"/app/a.py:3: FutureWarning: x"}`, Warning},
		{`{"message":"Traceback (most recent call last):\n  File \"a.py\", line 1"}`, Error},
		{`{"message":"Exception in thread \"main\" a.BException"}`, Error},
		{`{"message":"panic: x"}`, Error},
		{`{"message":"Errors so far: 0"}`, Info},
		{`{"message":"ERROR count is 0"}`, Info},
		{`{"message":"Loaded ERROR codes"}`, Info},
	} {
		e, err := ParseEntry([]byte(`{"logName":"p/logs/launcher","severity":"INFO","jsonPayload":` + c.payload + "}"))
		if err != nil || e.Severity != c.want || e.Logged != Info {
			t.Errorf("%s: got %v, logged %v, error %v; want %v, logged INFO", c.payload, e.Severity, e.Logged, err, c.want)
		}
	}
}

func TestJobIDs(t *testing.T) {
	for id, want := range map[string]string{"2026-07-22_22_34_10-1": "07-23 05:34:10", testJob: "03-04 09:00:07"} {
		if created, ok := JobCreated(id); !ok || created.Format("01-02 15:04:05") != want {
			t.Errorf("JobCreated(%q) = %v, %v; want %s", id, created, ok, want)
		}
		if got := JobOfLauncher(LauncherName(id)); got != id {
			t.Errorf("the launcher of %q belongs to %q", id, got)
		}
		if got := FindJobID("a_b gs://b/template_launches/" + id + "/x"); got != id {
			t.Errorf("FindJobID found %q, not %q", got, id)
		}
	}
}

func TestCompareReadsInsertIDsAsNumbers(t *testing.T) {
	if a, b := (Entry{InsertID: "7:51:0:99"}), (Entry{InsertID: "7:51:0:100"}); Compare(&a, &b) >= 0 {
		t.Error("99 does not sort before 100")
	}
}

func FuzzEntries(f *testing.F) {
	for _, c := range shapes {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		results := 0
		for e, err := range Join(Entries(strings.NewReader(input), nil)) {
			if results++; err == nil && e.Line < 1 {
				t.Errorf("entry %+v has no position", e)
			}
		}
		if results == 0 {
			t.Error("neither an entry nor an error")
		}
	})
}

func TestAnAuditedRequestNamesTheJobOnlyIfTheResourceDoesNot(t *testing.T) {
	const call, resource = `"protoPayload":{"request":{"job_id":"asked"}}`, `"resource":{"labels":{"job_id":"own"}}`
	line := func(members ...string) string { return `{"logName":"audit",` + strings.Join(members, ",") + "}\n" }
	const table = "severity,textPayload,resource.labels.job_id,protoPayload.request.job_id\nNOTICE,a,own,asked\nNOTICE,b,,asked\n"
	for input, want := range map[string][]string{
		line(call) + line(call, resource) + line(resource, call): {"asked", "own", "own"},
		table: {"own", "asked"},
	} {
		var got []string
		for e := range Entries(strings.NewReader(input), nil) {
			got = append(got, e.JobID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
	}
}
