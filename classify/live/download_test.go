package live_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse"
)

// holdDownloads answers no download until so many are open at once. It returns the most that were.
func holdDownloads(server *fakecloud.Storage, count int) (most func() int) {
	var (
		mu         sync.Mutex
		open, peak int
	)
	full, release := context.WithTimeout(context.Background(), 20*time.Second)
	server.Intercept(func(*http.Request) int {
		mu.Lock()
		if open++; open == count {
			release()
		}
		peak = max(peak, open)
		mu.Unlock()
		<-full.Done()
		time.Sleep(5 * time.Millisecond)
		mu.Lock()
		defer mu.Unlock()
		open--
		return 0
	})
	return func() int {
		release()
		mu.Lock()
		defer mu.Unlock()
		return peak
	}
}

func (w *world) sourcesAt(t *testing.T, url string) []logparse.Source {
	t.Helper()
	sources, err := w.client.Sources(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func readSource(ctx context.Context, source logparse.Source) ([]byte, error) {
	r, err := source.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}

func noise(size int) []byte {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

func TestManyObjectsAreDownloadedSideBySide(t *testing.T) {
	w := newWorld(t)
	for i := range 400 {
		w.Storage.Put("sink", fmt.Sprint(i, ".json"), fakecloud.JSON(w.job.Entry(0, "worker", "ERROR", heapSpace)))
	}
	sources := w.sourcesAt(t, "gs://sink")
	listings, most := len(w.Storage.Requests()), holdDownloads(w.Storage, 32)
	analyzer := classify.New(nil)
	err := analyzer.Scan(t.Context(), sources...)
	job, requests := w.only(analyzer.Report(), err), len(w.Storage.Requests())-listings
	if job.Entries != 400 || requests != 400 || most() < 32 || most() > 40 {
		t.Errorf("%d entries from %d requests, up to %d at once", job.Entries, requests, most())
	}
}

func TestALargeObjectIsDownloadedByRangesWithinABound(t *testing.T) {
	w := newWorld(t)
	data := noise(24<<20 + 5)
	w.Storage.Put("sink", "large", data)
	sources := w.sourcesAt(t, "gs://sink")
	most := holdDownloads(w.Storage, 17)
	if got, err := readSource(t.Context(), sources[0]); err != nil || !bytes.Equal(got, data) || most() != 17 {
		t.Errorf("%d bytes, %v, up to %d requests at once", len(got), err, most())
	}
}

func TestSourcesCanBeReadInAnyOrderAndAgain(t *testing.T) {
	w := newWorld(t)
	sizes := []int{0, 1, 1<<20 - 1, 1 << 20, 1<<20 + 1, 2 << 20, 0}
	for i, size := range sizes {
		w.Storage.Put("sink", fmt.Sprint(i), noise(size))
	}
	sources := w.sourcesAt(t, "gs://sink")
	for _, i := range []int{2, 6, 5, 5, 0, 4, 1, 3, 2} {
		ctx, cancel := context.WithCancel(t.Context()) // which ends what was asked for ahead
		got, err := readSource(ctx, sources[i])
		if cancel(); err != nil || !bytes.Equal(got, noise(sizes[i])) {
			t.Errorf("object %d: %d bytes, %v", i, len(got), err)
		}
	}
}

func TestAnObjectIsReadInOneVersion(t *testing.T) {
	w := newWorld(t)
	for _, size := range []int{10, 20 << 20} {
		w.Storage.Put("sink", "log", noise(size))
		sources := w.sourcesAt(t, "gs://sink")
		w.Storage.Put("sink", "log", noise(size+1))
		if got, err := readSource(t.Context(), sources[0]); err != nil || !bytes.Equal(got, noise(size+1)) {
			t.Errorf("replaced after the listing: %d bytes, %v", len(got), err)
		}
	}
	r, err := w.sourcesAt(t, "gs://sink")[0].Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	w.Storage.Put("sink", "log", make([]byte, 20<<20+1))
	if _, err := io.ReadAll(r); err == nil || !strings.Contains(err.Error(), "replaced") {
		t.Errorf("replaced during the reading: got %v", err)
	}
}

func TestADamagedDownloadIsAnError(t *testing.T) {
	w := newWorld(t)
	data := noise(2 << 20)
	w.Storage.Put("sink", "log", data)
	data[5]++
	if _, err := readSource(t.Context(), w.sourcesAt(t, "gs://sink")[0]); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("got %v", err)
	}
}

func TestAnEncodedObjectIsDecompressed(t *testing.T) {
	w := newWorld(t)
	var zipped bytes.Buffer
	z := gzip.NewWriter(&zipped)
	io.WriteString(z, heapSpace)
	z.Close()
	w.Storage.PutEncoded("sink", "log", zipped.Bytes())
	if got, err := readSource(t.Context(), w.sourcesAt(t, "gs://sink")[0]); err != nil || string(got) != heapSpace || len(w.Storage.Requests()) != 2 {
		t.Errorf("got %q, %v, from %v", got, err, w.Storage.Requests())
	}
}

func TestWildcardsAreExpanded(t *testing.T) {
	w := newWorld(t)
	names := []string{"df/job/2025/12/a.json", "df/job/2026/03/a.json", "df/top.json", "df/worker/2026/03/a.json", "df/worker/2026/03/b.txt", "df/worker/2026/04/a.json", "logs [1].json"}
	for _, name := range names {
		w.Storage.Put("sink", name, nil)
	}
	for pattern, want := range map[string][]int{
		"df/*/2026/03/*": {1, 3, 4}, "df/*/2026/03": {1, 3, 4}, "df/*/2026/0[4-9]/": {5}, "*/w*/*/0?/*.json": {3, 5}, "df/*.json": {2},
		"df/**.json": {0, 1, 2, 3, 5}, "**/03/a.json": {1, 3}, "df/*/**/*.txt": {4}, "df/j*": {0, 1}, "logs [1].json": {6}, "df/*/2026/0": nil, "df/[": nil,
	} {
		sources, err := w.client.Sources(t.Context(), "gs://sink/"+pattern)
		var got []int
		for _, s := range sources {
			got = append(got, slices.Index(names, strings.TrimPrefix(s.Name, "gs://sink/")))
		}
		if !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %v, %v; want %v", pattern, got, err, want)
		}
	}
	before := len(w.Storage.Requests())
	w.sourcesAt(t, "gs://sink/df/*/2026/03/*")
	for _, request := range w.Storage.Requests()[before:] {
		if !strings.Contains(request, "delimiter=%2F") && !strings.Contains(request, "2026%2F03") {
			t.Errorf("%s lists other months", request)
		}
	}
}
