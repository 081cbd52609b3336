package fakecloud

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	storage "google.golang.org/api/storage/v1"
)

// Storage serves object listing, reading, deletion and multipart upload, with
// generation preconditions. Every bucket exists. An object takes one upload a
// second, and more are answered with 429. The Go client uploads in one
// part when the object is under Writer.ChunkSize (16 MiB) or that is 0.
type Storage struct {
	Server

	objects    map[string]*object // by bucket/name
	generation int64
	interval   time.Duration
	throttled  int
	routes     *http.ServeMux
}

type object struct {
	storage.Object
	data    []byte
	updated time.Time
	// uploaded is zero for an object that a test put there.
	uploaded time.Time
}

func startStorage(t testing.TB) *Storage {
	s := NewStorage()
	s.serve(t, s.routes)
	return s
}

// NewStorage returns a Storage that listens nowhere, to be called as an [http.Handler].
func NewStorage() *Storage {
	routes := http.NewServeMux()
	s := &Storage{objects: map[string]*object{}, interval: time.Second, routes: routes}
	const objects = "/storage/v1/b/{bucket}/o"
	routes.HandleFunc("GET /storage/v1/b/{bucket}", func(w http.ResponseWriter, r *http.Request) {
		writeJSON(w, http.StatusOK, storage.Bucket{Name: r.PathValue("bucket")})
	})
	routes.HandleFunc("GET "+objects, s.list)
	routes.HandleFunc("GET "+objects+"/{name...}", s.withObject(describe))
	routes.HandleFunc("DELETE "+objects+"/{name...}", s.withObject(s.delete))
	routes.HandleFunc("POST /upload"+objects, s.upload)
	routes.HandleFunc("GET /{bucket}/{name...}", s.withObject(download))
	return s
}

func (s *Storage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.routes.ServeHTTP(w, r)
}

// SetWriteInterval changes the least time between two uploads of an object.
func (s *Storage) SetWriteInterval(interval time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interval = interval
}

// Throttled returns the number of uploads that came too soon after another.
func (s *Storage) Throttled() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.throttled
}

// Put creates or replaces an object.
func (s *Storage) Put(bucket, name string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.store(storage.Object{Bucket: bucket, Name: name}, data)
}

// PutEncoded is Put for gzip data with "Content-Encoding: gzip". It is always served compressed.
func (s *Storage) PutEncoded(bucket, name string, data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.store(storage.Object{Bucket: bucket, Name: name, ContentEncoding: "gzip"}, data)
}

// Get returns an object's content, and false if there is no such object.
func (s *Storage) Get(bucket, name string) ([]byte, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if o := s.objects[bucket+"/"+name]; o != nil {
		return o.data, true
	}
	return nil, false
}

// Names returns the names of a bucket's objects, sorted.
func (s *Storage) Names(bucket string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for _, o := range s.under(bucket, "") {
		names = append(names, o.Name)
	}
	return names
}

func (s *Storage) under(bucket, prefix string) []*storage.Object {
	var found []*storage.Object
	for _, key := range slices.Sorted(maps.Keys(s.objects)) {
		if strings.HasPrefix(key, bucket+"/"+prefix) {
			found = append(found, &s.objects[key].Object)
		}
	}
	return found
}

func (s *Storage) store(attrs storage.Object, data []byte) *object {
	s.generation++
	o := &object{Object: attrs, data: data, updated: time.Now().UTC()}
	o.Generation, o.Metageneration, o.Size = s.generation, 1, uint64(len(data))
	o.Updated = o.updated.Format(time.RFC3339Nano)
	o.TimeCreated = o.Updated
	sum := crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli))
	o.Crc32c = base64.StdEncoding.EncodeToString(binary.BigEndian.AppendUint32(nil, sum))
	s.objects[o.Bucket+"/"+o.Name] = o
	return o
}

// preconditionHolds tests r against o, which is nil if it does not exist.
func preconditionHolds(r *http.Request, o *object) bool {
	generation := "0"
	if o != nil {
		generation = strconv.FormatInt(o.Generation, 10)
	}
	want := r.URL.Query().Get("ifGenerationMatch") + r.Header.Get("X-Goog-If-Generation-Match")
	return want == "" || want == generation
}

func (s *Storage) withObject(handle func(http.ResponseWriter, *http.Request, *object)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		o := s.objects[r.PathValue("bucket")+"/"+r.PathValue("name")]
		generation := r.FormValue("generation")
		switch {
		case o == nil, generation != "" && generation != strconv.FormatInt(o.Generation, 10):
			writeError(w, http.StatusNotFound)
		case !preconditionHolds(r, o):
			writeError(w, http.StatusPreconditionFailed)
		default:
			handle(w, r, o)
		}
	}
}

func (s *Storage) list(w http.ResponseWriter, r *http.Request) {
	prefix, delimiter := r.FormValue("prefix"), r.FormValue("delimiter")
	var (
		reply   storage.Objects
		objects []*storage.Object
	)
	for _, o := range s.under(r.PathValue("bucket"), prefix) {
		if folder, _, below := strings.Cut(o.Name[len(prefix):], delimiter); delimiter == "" || !below {
			objects = append(objects, o)
		} else if r.FormValue("pageToken") == "" {
			reply.Prefixes = slices.Compact(append(reply.Prefixes, prefix+folder+delimiter))
		}
	}
	reply.Items, reply.NextPageToken = pageOf(r, objects)
	writeJSON(w, http.StatusOK, reply)
}

func describe(w http.ResponseWriter, r *http.Request, o *object) {
	if r.FormValue("alt") == "media" {
		download(w, r, o)
		return
	}
	writeJSON(w, http.StatusOK, o.Object)
}

func download(w http.ResponseWriter, r *http.Request, o *object) {
	w.Header().Set("X-Goog-Generation", strconv.FormatInt(o.Generation, 10))
	w.Header().Set("X-Goog-Metageneration", "1")
	w.Header().Set("X-Goog-Hash", "crc32c="+o.Crc32c)
	if o.ContentEncoding != "" {
		w.Header().Set("Content-Encoding", o.ContentEncoding)
		w.Header().Set("Content-Length", strconv.Itoa(len(o.data)))
	}
	for key, value := range o.Metadata {
		w.Header().Set("X-Goog-Meta-"+key, value)
	}
	http.ServeContent(w, r, o.Name, o.updated, bytes.NewReader(o.data))
}

func (s *Storage) delete(w http.ResponseWriter, _ *http.Request, o *object) {
	delete(s.objects, o.Bucket+"/"+o.Name)
	w.WriteHeader(http.StatusNoContent)
}

func (s *Storage) upload(w http.ResponseWriter, r *http.Request) {
	attrs, data, err := readUpload(r)
	attrs.Bucket = r.PathValue("bucket")
	switch old := s.objects[attrs.Bucket+"/"+attrs.Name]; {
	case err != nil:
		writeError(w, http.StatusBadRequest)
	case !preconditionHolds(r, old):
		writeError(w, http.StatusPreconditionFailed)
	case old != nil && time.Since(old.uploaded) < s.interval:
		s.throttled++
		writeError(w, http.StatusTooManyRequests)
	default:
		o := s.store(attrs, data)
		o.uploaded = time.Now()
		writeJSON(w, http.StatusOK, o.Object)
	}
}

// readUpload reads the two parts of an upload: attributes, then content.
func readUpload(r *http.Request) (attrs storage.Object, data []byte, err error) {
	_, params, err := mime.ParseMediaType(r.Header.Get("Content-Type"))
	if err != nil {
		return attrs, nil, err
	}
	parts := multipart.NewReader(r.Body, params["boundary"])
	part, err := parts.NextPart()
	if err != nil {
		return attrs, nil, err
	}
	if err := json.NewDecoder(part).Decode(&attrs); err != nil {
		return attrs, nil, err
	}
	if part, err = parts.NextPart(); err != nil {
		return attrs, nil, err
	}
	data, err = io.ReadAll(part)
	return attrs, data, err
}
