package gather

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unique"

	"github.com/logclassify/logclassify/logparse"
)

// programsOfKind is how many have their lines kept, of the workers that log to one stream.
const programsOfKind = 8

// windows holds those of a job in the order of their keys.
type windows struct {
	List []*window
	Tags []byte // the tag and then the group of each key, to search through
}

// tag is a hash that tells most of a job's keys apart. Its high bit tells it from a group.
func (k *windowKey) tag() byte {
	tag := byte(k.Kind) + 3*byte(len(k.Stream))
	if k.Stream != "" {
		tag += 37 * k.Stream[0]
	}
	if n := len(k.VM); n > 1 {
		tag += 11*k.VM[n-1] + 101*k.VM[n-2]
	}
	return tag | 0x80
}

func (all *windows) find(key windowKey) *window {
	for at, tag := 0, key.tag(); ; at++ {
		i := bytes.IndexByte(all.Tags[at:], tag)
		if i < 0 {
			return nil
		}
		if at += i; all.List[at/2].Key == key {
			return all.List[at/2]
		}
	}
}

// windowFor returns the window for key, making room for it if it is among the first of its group, and else nil.
func (s *State) windowFor(j *Job, key windowKey) *window {
	all := &j.Windows
	if w := all.find(key); w != nil {
		return w
	}
	group := key.group()
	if bytes.Count(all.Tags, []byte{group}) == programsOfKind {
		at := bytes.LastIndexByte(all.Tags, group) / 2
		last := all.List[at]
		if key.compare(last.Key) > 0 {
			return nil
		}
		s.trimHead(last, 0)
		s.trimTail(j, last, 0)
		all.List, all.Tags = slices.Delete(all.List, at, at+1), slices.Delete(all.Tags, 2*at, 2*at+2)
	}
	w := &window{Key: windowKey{unique.Make(key.Stream).Value(), strings.Clone(key.VM), key.Kind}}
	at, _ := slices.BinarySearchFunc(all.List, w, func(a, b *window) int { return cmp.Or(a.Key.compare(b.Key), cmp.Compare(a.Key.Kind, b.Key.Kind)) })
	all.List, all.Tags = slices.Insert(all.List, at, w), slices.Insert(all.Tags, 2*at, key.tag(), group)
	return w
}

// group is the same for the windows that count towards one limit. Streams that
// seldom hold traces count together, since their number has no bound.
func (k *windowKey) group() byte {
	return byte(k.Kind)<<4 | byte(1+slices.Index(streamsWithTraces, k.Stream))
}

var streamsWithTraces = []string{logparse.StreamStartup, logparse.StreamWorker, logparse.StreamJob, logparse.StreamLauncher, logparse.StreamSerial,
	logparse.StreamHarnessStartup, logparse.StreamDocker, ""}

func (k *windowKey) compare(other windowKey) int {
	if c := strings.Compare(k.VM, other.VM); c != 0 {
		return c
	}
	return strings.Compare(k.Stream, other.Stream)
}
