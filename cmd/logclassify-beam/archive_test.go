package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const (
	heapSpace = "java.lang.OutOfMemoryError: Java heap space"
	diskFull  = "OSError: [Errno 28] No space left on device"

	traceback = `Traceback (most recent call last):
  File "/template/main.py", line 41, in <module>
    run()
  File "/template/orders/quota.py", line 17, in run
    region = settings["region"]
KeyError: 'region'`

	tracebackJob = 100
	testRange    = 8 << 10
)

func testJob(n int) fakecloud.Job {
	return fakecloud.NewJob(time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC).Add(time.Duration(n)*time.Second), n)
}

// record returns a line of a sink's export.
func record(job, second int, stream, severity, text string) []byte {
	return append(fakecloud.JSON(testJob(job).Entry(time.Duration(second)*time.Second, stream, severity, text)), '\n')
}

func failure(job int, text string) []byte { return record(job, 900, "worker", "ERROR", text) }

func zipped(data []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	w.Write(data)
	w.Close()
	return b.Bytes()
}

// routine returns harmless records of the first jobs, in no order.
func routine(random *rand.Rand, count int) (records [][]byte) {
	for range count {
		text := fmt.Sprintf("Finished step %d of the load%s", random.Int(), strings.Repeat(".", random.IntN(200)))
		records = append(records, record(random.IntN(12), random.IntN(800), []string{"worker", "worker-startup", "harness"}[random.IntN(3)], "INFO", text))
	}
	return records
}

// testArchive returns a sink's export with other downloads beside it. Three of
// its records are damaged, and two of its files cannot be read.
func testArchive() map[string][]byte {
	random := rand.New(rand.NewPCG(1, 2))
	files := map[string][]byte{}
	sinkName := func(stream string, n int) string {
		return fmt.Sprintf("dataflow.googleapis.com/%s/2026/03/04/09:00:00_09:59:59_S%d.json", stream, n)
	}
	for n := range 40 {
		files[sinkName("worker", n)] = slices.Concat(routine(random, 5)...)
	}
	for n, line := range strings.Split(traceback, "\n") {
		files[sinkName("launcher", 9-n)] = record(tracebackJob, 60+n, "launcher", "INFO", line)
	}
	files[sinkName("job-message", 0)] = record(tracebackJob, 90, "job-message", "ERROR",
		"Error occurred in the launcher container: Template launch failed. See console logs.")

	large := routine(random, 400)
	large[100], large[200], large[300] = failure(1, heapSpace), failure(2, heapSpace), failure(3, diskFull)
	large[150] = append(large[150][:90:90], '\n')
	large[250] = []byte("not a record\n")
	large[350] = record(4, 10, "worker", "INFO", strings.Repeat("longer than a range ", testRange/5))
	files[sinkName("worker", 99)] = bytes.TrimSuffix(slices.Concat(large...), []byte("\n"))
	files[sinkName("worker", 0)] = append(files[sinkName("worker", 0)], `{"insertId":"cut`...)

	// These are larger than a range too, and must be read whole.
	files["downloads/worker.json.gz"] = zipped(slices.Concat(append(routine(random, 600), failure(5, diskFull))...))
	files["downloads/array.json"] = slices.Concat([]byte("[\n"), bytes.Join(append(routine(random, 40), failure(6, heapSpace)), []byte(",")), []byte("]\n"))
	yaml, csv, text := "", "timestamp,severity,resource.labels.job_id,textPayload\n", ""
	for n, message := range append(slices.Repeat([]string{"Loading the next table of the warehouse"}, 200), diskFull) {
		at, severity := testJob(0).Created.Add(time.Duration(n)*time.Second), "INFO"
		if message == diskFull {
			severity = "ERROR"
		}
		yaml += fmt.Sprintf("---\ninsertId: y%d\nresource:\n  labels:\n    job_id: %s\n  type: dataflow_step\nseverity: %s\ntextPayload: '%s'\ntimestamp: '%s'\n",
			n, testJob(7).ID, severity, message, at.Format(time.RFC3339))
		csv += fmt.Sprintf("%s,%s,%s,%s\n", at.Format(time.RFC3339), severity, testJob(8).ID, message)
		text += fmt.Sprintf("%s %s %s\n", at.Format(time.RFC3339), severity, message)
	}
	files["downloads/gcloud.yaml"], files["downloads/explorer.csv"] = []byte(yaml), []byte(csv)
	files["downloads/console.txt"] = []byte(text + "Submitted job: " + testJob(101).ID + "\n") // named only at the end
	files["downloads/paste.txt"] = []byte(heapSpace + "\n")                                    // names no job

	files["broken/image.png"] = bytes.Repeat([]byte{0x89, 0, 1, 2}, testRange)
	files["broken/cut.json.gz"] = zipped(failure(9, heapSpace))[:6]
	return files
}
