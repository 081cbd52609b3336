package live_test

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// BenchmarkBucket lists and scans a bucket that takes 50 ms to answer each request.
func BenchmarkBucket(b *testing.B) {
	const latency = 50 * time.Millisecond
	entry := fakecloud.JSON(fakecloud.NewJob(lateEvening, 1).Entry(0, "worker", "INFO", "processed a bundle"))
	for _, c := range []struct{ objects, size int }{{400, 150e3}, {1, 40e6}} {
		b.Run(fmt.Sprint(c.objects, " of ", c.size), func(b *testing.B) {
			cloud, data := fakecloud.Start(b), bytes.Repeat(append(entry, '\n'), c.size/len(entry))
			for i := range c.objects {
				cloud.Storage.Put("sink", fmt.Sprint(i, ".json"), data)
			}
			cloud.Storage.Intercept(func(*http.Request) int { time.Sleep(latency); return 0 })
			client := live.New(&live.Options{Endpoints: live.EndpointsFromEnv(cloud.Getenv)})
			defer client.Close()
			for b.Loop() {
				sources, err := client.Sources(b.Context(), "gs://sink")
				if err != nil {
					b.Fatal(err)
				}
				analyzer := classify.New(nil)
				err = analyzer.Scan(b.Context(), sources...)
				if problems := analyzer.Report().Problems; err != nil || len(problems) > 0 {
					b.Fatal(err, problems)
				}
			}
			b.ReportMetric(float64(b.Elapsed()/time.Duration(b.N))/float64(latency), "requests'-time")
		})
	}
}
