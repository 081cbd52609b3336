package rules

import (
	"regexp"
	"strings"
	"sync"
)

// longestPart returns the row of table for the most specific key that s holds: the one
// that ends last, and of those the longest.
func longestPart(table map[string]string, s string) string {
	best, bestEnd := "", 0
	for key := range table {
		at := strings.Index(s, key)
		if end := at + len(key); at >= 0 && (end > bestEnd || end == bestEnd && len(key) > len(best)) {
			best, bestEnd = key, end
		}
	}
	return table[best]
}

// These capture only letters, digits and underscores, so nothing in a log can change the URL that they go into.
var (
	frameName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)\.(?:pyx?|go)\b|\.([A-Z]\w*)`) })
	typeName  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\w+$`) })
)

// searchTerms returns the words, joined as in a URL's query, that find reports of an
// exception at a frame: the exception's short name, and the frame's Java class or file.
func searchTerms(frame, exception string) string {
	name := frameName().FindStringSubmatch(frame)
	if name == nil {
		return ""
	}
	return strings.TrimPrefix(typeName().FindString(exception)+"+"+name[1]+name[2], "+")
}
