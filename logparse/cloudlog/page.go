package cloudlog

import (
	"fmt"

	"cloud.google.com/go/logging/apiv2/loggingpb"

	"github.com/logclassify/logclassify/logparse"
)

// Source is the [logparse.Entry.Source] of entries read from Cloud Logging.
const Source = "Cloud Logging"

// A Page is the entries of one response, in the order sent.
type Page struct {
	Entries []logparse.Entry
	// Payloads holds the text of each entry, in the fields in which it was logged.
	Payloads []Payload
	// Damaged lists the entries that could not be converted.
	Damaged []Damage
	// More reports that a listing has not ended.
	More bool
	// Gap reports that a tail has left out entries.
	Gap bool
}

// A Payload is the text of an entry as a [Filter] sees it. A field that the entry lacks is empty.
type Payload struct{ Text, Message, Exception string }

// Damage is an entry that could not be converted.
type Damage struct {
	InsertID string
	Err      error
}

func (d Damage) Error() string { return fmt.Sprintf("entry %q: %v", d.InsertID, d.Err) }

func newPage(entries []*loggingpb.LogEntry) Page {
	page := Page{Entries: make([]logparse.Entry, 0, len(entries))}
	for _, raw := range entries {
		e, err := FromProto(raw)
		if err != nil {
			page.Damaged = append(page.Damaged, Damage{raw.GetInsertId(), err})
			continue
		}
		page.Entries = append(page.Entries, e)
		fields := raw.GetJsonPayload().GetFields()
		page.Payloads = append(page.Payloads, Payload{raw.GetTextPayload(), fields["message"].GetStringValue(), fields["exception"].GetStringValue()})
	}
	return page
}
