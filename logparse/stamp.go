package logparse

import (
	"strings"
	"time"
)

// A stamp is a time stamp found at the start of a text.
type stamp struct {
	time   time.Time
	length int  // 0 if there is none
	local  bool // it names no known offset
}

// parseStamp reads the numeric stamps of consoles, exports and logging libraries:
//
//	2024-06-19T17:00:00.1Z   2024-06-19 17:00:00.123 CET   2024/06/19 17:00:00
//	2024-06-19, 17:00:00 UTC   2019-02-20 (15:57:10)   024-06-19 17:00:00 (first digit lost)
func parseStamp(s string) (at stamp) {
	at.read(s, new(clock))
	return at
}

// A clock reads stamps, and remembers the last one as far as its minute, which the next mostly shares.
type clock struct {
	text   [len("2024-06-19, 17:00")]byte
	length int
	minute int64 // in Unix seconds
}

// read is [parseStamp] into at, which must be zero.
func (at *stamp) read(s string, c *clock) {
	if (c.length == 0 || !strings.HasPrefix(s, view(c.text[:c.length]))) && !c.readMinute(s) {
		return
	}
	n := c.length
	if len(s) < n+len(":00") || s[n] != ':' && s[n] != '.' {
		return
	}
	second, nanos, fraction := pair(s[n+1:]), 0, 0
	if second < 0 {
		return
	}
	console := s[n-len(" 17:00")] == ' '
	n += len(":00")
	if n < len(s) && (s[n] == '.' || s[n] == ',') {
		for rest := s[n+1:]; fraction < len(rest) && isDigit(rest[fraction]); fraction++ {
			nanos += int(rest[fraction]-'0') * nanosOfDigit[min(fraction, len(nanosOfDigit)-1)]
		}
		n += fraction + min(fraction, 1)
	}
	offset, length, known := parseZone(s[n:], console && fraction == 3)
	at.time, at.length, at.local = time.Unix(c.minute+int64(second-offset), int64(nanos)).UTC(), n+length, !known
}

// readMinute sets the clock from the date, hour and minute that s starts with, if it does.
func (c *clock) readMinute(s string) bool {
	n := digits(s)
	if n != 4 && n != 3 || len(s) < n+len("-06-19T17:00:00") || s[n] != '-' && s[n] != '/' || s[n+3] != s[n] {
		return false
	}
	year, month, day := number(s[:n]), pair(s[n+1:]), pair(s[n+4:])
	if n == 3 {
		year += 2000
	}
	n += len("-06-19")
	separator := run(s[n:n+2], func(c byte) bool { return c == 'T' || c == ' ' || c == ',' || c == '(' })
	n += separator
	hour, minute := pair(s[n:]), pair(s[n+3:])
	if separator == 0 || s[n+2] != ':' || month < 1 || month > 12 || day < 1 || day > 31 || hour|minute < 0 {
		return false
	}
	c.length = copy(c.text[:], s[:n+len("17:00")])
	c.minute = time.Date(year, time.Month(month), day, hour, minute, 0, 0, time.UTC).Unix()
	return true
}

var nanosOfDigit = [...]int{1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1, 0}

// pair returns the value of the two digits that s starts with, or -1.
func pair(s string) int {
	if !isDigit(s[1]) || !isDigit(s[0]) {
		return -1
	}
	return int(s[0]-'0')*10 + int(s[1]-'0')
}

// number returns the value of a string of digits, or -1.
func number(s string) int {
	n := 0
	for i := range len(s) {
		if !isDigit(s[i]) {
			return -1
		}
		n = n*10 + int(s[i]-'0')
	}
	return n
}

// Abbreviations that mean one offset only. IST, CST and BST, among others, do not.
var zoneHours = map[string]int{"UTC": 0, "GMT": 0, "PST": -8, "PDT": -7, "MDT": -6, "EST": -5, "EDT": -4,
	"CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "WIB": 7, "JST": 9, "KST": 9}

// parseZone reads the zone that s starts with, which may run on into the message.
// Only after a stamp in the console's layout can any word ending in T be a zone.
func parseZone(s string, console bool) (seconds, length int, known bool) {
	switch {
	case s == "":
		return 0, 0, false
	case s[0] == 'Z':
		return 0, 1, true
	case s[0] == ')':
		return 0, 1, false
	}
	if s[0] == ' ' {
		length = 1
		capitals := run(s[1:], isUpper)
		for n := 3; n <= min(capitals, 4); n++ {
			if hours, ok := zoneHours[s[1:1+n]]; ok || console && s[n] == 'T' && !strings.HasPrefix(s[1+n:], "_") {
				seconds, length, known = hours*3600, 1+n, ok
				break
			}
		}
	}
	offset := s[length:]
	n := digits(offset[min(1, len(offset)):])
	if !hasAnyPrefix(offset, "+", "-") || n != 2 && n != 4 && !(n == 1 && known) {
		return seconds, length * min(length-1, 1), known
	}
	hours, minutes := number(offset[1:1+min(n, 2)]), max(0, number(offset[1+min(n, 2):1+n]))
	if fits(offset[1+n:], ":99") {
		minutes, n = number(offset[n+2:n+4]), n+3
	}
	if seconds = hours*3600 + minutes*60; offset[0] == '-' {
		seconds = -seconds
	}
	return seconds, length + 1 + n, true
}

// clockLength returns the length of a bare time of day, such as 11:32:14.123, at the start of s.
func clockLength(s string) int {
	if !fits(s, "99:99:99") {
		return 0
	}
	return run(s, func(c byte) bool { return isDigit(c) || c == ':' || c == '.' || c == ',' })
}

// isJavaLogHeader recognises the line that java.util.logging prints above each message, in any language:
//
//	Jan 11, 2021 10:34:37 PM org.example.Main run
func isJavaLogHeader(line string) bool {
	_, rest, _ := strings.Cut(line[:min(len(line), 32)], " ")
	return (fits(rest, "99, 9999 9:99:99 ") || fits(rest, "99, 9999 99:99:99 ")) && strings.Count(strings.TrimSpace(line), " ") <= 6
}
