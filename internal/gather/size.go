package gather

import "unsafe"

// Size returns about how many bytes of memory s takes.
func (s *State) Size() int {
	size := int(unsafe.Sizeof(*s)+unsafe.Sizeof(*s.matcher)) + cap(s.spare) + s.repeats.size
	for j := range s.stored.everyJob {
		size += j.size()
	}
	return size
}

func (j *Job) size() int {
	const event, pack = int(unsafe.Sizeof(Event{})) + 64, int(unsafe.Sizeof(Package{})) + 32 // with their names
	size := int(unsafe.Sizeof(*j)) + (len(j.Failures)+len(j.Finished))*event + len(j.Packages)*pack
	for _, w := range j.Windows.List {
		size += int(unsafe.Sizeof(*w)) + cap(w.Head.Bytes) + cap(w.Tail.Bytes) + (cap(w.Head.room)+cap(w.Tail.room))*int(unsafe.Sizeof(line{}))
	}
	for _, t := range j.Tallies {
		size += int(unsafe.Sizeof(*t)) + (len(t.Recent)+len(t.Workers)+len(t.Attempts))*event
		for _, s := range [...]*Sample{t.First, t.Last, t.Longest} {
			if s != nil {
				size += int(unsafe.Sizeof(*s)) + len(s.Text) + len(s.Identity.Exception) + len(s.Identity.Frame) + len(s.Identity.Step)
			}
		}
	}
	return size
}
