package live

import (
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"io"
	"sync"

	"cloud.google.com/go/storage"
	"github.com/klauspost/compress/gzip"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const (
	rangeBytes    = 1 << 20
	maxAheadBytes = 16 << 20
	maxRequests   = 32
)

var (
	errReplaced = errors.New("the object was replaced while it was read")
	errDamaged  = errors.New("the download does not match the object's checksum")
)

var rangeBuffers = sync.Pool{New: func() any { return new([rangeBytes]byte) }}

// A download reads the objects of a listing as one run of ranges, and asks for those ahead of
// its readers side by side. A reader never waits for room, so sources can be read in any order.
type download struct {
	bucket  *storage.BucketHandle
	objects []listedObject

	mu         sync.Mutex
	ahead      map[rangeStart]*transfer // asked for, and not yet taken
	aheadBytes int64
	asked      []int64 // for each object, the offset of the first range not yet asked for
}

// A rangeStart names a range of the object with that index.
type rangeStart struct {
	object int
	offset int64
}

// A transfer is the request for a range. Its data and err are set once done is closed.
type transfer struct {
	cancel context.CancelFunc
	done   chan struct{}
	data   []byte
	err    error
}

func newDownload(bucket *storage.BucketHandle, objects []listedObject) *download {
	return &download{bucket: bucket, objects: objects, ahead: map[rangeStart]*transfer{}, asked: make([]int64, len(objects))}
}

func (d *download) sources() []logparse.Source {
	sources := make([]logparse.Source, len(d.objects))
	for i, o := range d.objects {
		sources[i] = logparse.Source{Name: "gs://" + d.bucket.BucketName() + "/" + o.name,
			Open: func(ctx context.Context) (io.ReadCloser, error) { return d.open(ctx, i) }}
	}
	return sources
}

func (d *download) open(ctx context.Context, object int) (io.ReadCloser, error) {
	o := d.objects[object]
	r := &rangeReader{ctx: ctx, download: d, next: rangeStart{object: object}}
	var content io.Reader = r
	err := r.advance()
	if err == nil && o.gzipEncoded {
		content, err = gzip.NewReader(r)
	}
	if err == nil {
		return struct {
			io.Reader
			io.Closer
		}{content, r}, nil
	}
	r.Close()
	if errors.Is(err, errReplaced) { // since the listing: read what is there now
		return openObject(ctx, d.bucket.Object(o.name), 0, -1)
	}
	return nil, err
}

func (d *download) length(at rangeStart) int64 {
	return min(rangeBytes, d.objects[at.object].size-at.offset)
}

// take returns the transfer of a range, and starts those after it for which there is room.
func (d *download) take(ctx context.Context, at rangeStart) *transfer {
	d.mu.Lock()
	defer d.mu.Unlock()
	t := d.remove(at)
	if t == nil {
		t = d.start(ctx, at)
	}
	for object := at.object; object < min(at.object+2*maxRequests, len(d.objects)); object++ {
		for d.asked[object] < max(d.objects[object].size, 1) {
			next := rangeStart{object, d.asked[object]}
			if len(d.ahead) >= maxRequests-1 || d.aheadBytes+d.length(next) > maxAheadBytes {
				return t
			}
			d.ahead[next] = d.start(ctx, next)
			d.aheadBytes += d.length(next)
		}
	}
	return t
}

// remove takes a transfer out of those ahead, or returns nil. The caller holds the lock.
func (d *download) remove(at rangeStart) *transfer {
	t := d.ahead[at]
	if t != nil {
		delete(d.ahead, at)
		d.aheadBytes -= d.length(at)
	}
	return t
}

// start asks for a range. The caller holds the lock.
func (d *download) start(ctx context.Context, at rangeStart) *transfer {
	d.asked[at.object] = at.offset + rangeBytes
	ctx, cancel := context.WithCancel(ctx)
	t := &transfer{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer cancel()
		t.data, t.err = d.fetch(ctx, at)
	}()
	return t
}

func (d *download) fetch(ctx context.Context, at rangeStart) ([]byte, error) {
	o, length := d.objects[at.object], d.length(at)
	object, request := d.bucket.Object(o.name).ReadCompressed(o.gzipEncoded), int64(-1) // the service ignores ranges of what it decompresses
	if length < o.size {
		object, request = object.Generation(o.generation), length
	}
	r, err := openObject(ctx, object, at.offset, request)
	if fault.Is(err, fault.NotFound) {
		return nil, errReplaced
	} else if err != nil {
		return nil, err
	}
	defer r.Close()
	if attrs := r.object.Attrs; attrs.Size != o.size || attrs.Decompressed || attrs.Generation > o.generation {
		return nil, errReplaced
	}
	var data []byte
	if length == rangeBytes {
		data = rangeBuffers.Get().(*[rangeBytes]byte)[:]
	} else {
		data = make([]byte, length)
	}
	_, err = io.ReadFull(r, data)
	return data, err
}

// A rangeReader reads one object of a download.
type rangeReader struct {
	ctx      context.Context
	download *download
	next     rangeStart
	current  []byte
	unread   bytes.Reader
	checksum uint32
	err      error // to return once current has been read
}

func (r *rangeReader) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 && r.err == nil {
		r.advance()
	}
	if r.unread.Len() == 0 {
		return 0, r.err
	}
	return r.unread.Read(p)
}

// advance waits for the next range, and returns the error of its transfer.
func (r *rangeReader) advance() error {
	r.release()
	t := r.download.take(r.ctx, r.next)
	defer context.AfterFunc(r.ctx, t.cancel)()
	<-t.done
	data, err := t.data, t.err
	if (errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)) && r.ctx.Err() == nil { // asked for by a reader that has gone
		data, err = r.download.fetch(r.ctx, r.next)
	}
	if r.err = err; err != nil {
		return err
	}
	r.current, r.checksum = data, crc32.Update(r.checksum, crc32.MakeTable(crc32.Castagnoli), data)
	r.unread.Reset(data)
	r.next.offset += rangeBytes
	if o := r.download.objects[r.next.object]; r.next.offset >= o.size {
		if r.err = io.EOF; o.checksum != 0 && o.checksum != r.checksum { // the library checks no range
			r.err = errDamaged
		}
	}
	return nil
}

func (r *rangeReader) release() {
	if len(r.current) == rangeBytes {
		rangeBuffers.Put((*[rangeBytes]byte)(r.current))
	}
	r.current = nil
	r.unread.Reset(nil)
}

// Close gives up the ranges that were not read.
func (r *rangeReader) Close() error {
	r.release()
	r.err = io.ErrClosedPipe
	d, object := r.download, r.next.object
	d.mu.Lock()
	defer d.mu.Unlock()
	for at := range d.ahead {
		if at.object == object {
			d.remove(at).cancel()
		}
	}
	d.asked[object] = max(d.objects[object].size, 1)
	return nil
}
