package mask

import (
	"slices"
	"strings"
)

// Whoever knows a webhook's path can post to it. HTTP clients log the path apart
// from the host, so the path alone must give it away, or the host earlier on the line.
const (
	webhookPaths = "/webhook /incomingwebhook/ /hooks/ /hook/ /integration/ /alerts/ /trigger/ /macros/s/ /v1/input/ /token/"
	webhookHosts = "hooks. webhook. webhooks. events.pagerduty.com events.eu.pagerduty.com hc-ping.com alert.victorops.com collection.sumologic.com"
)

var (
	pathEnds = bytesOf(" \t\n" + quoteChars + `?\<>()[]{},;`)
)

func webhookTriggers() []trigger {
	return slices.Concat(triggersOf("/services/T /workflows/T /triggers/T /triggers/E", slackPath), triggersOf("/bot", telegramPath),
		triggersOf(webhookPaths, generatedPath), triggersOf(webhookHosts, pathAfterHost))
}

// generatedPath finds the path at s[at] from its first generated segment on.
func generatedPath(s string, at int) []span {
	const shortest = 10
	if url := s[addressBytes.skipBack(s, at, at-margin):at]; strings.Contains(url, "://") && !strings.Contains(url, "http") {
		return nil // an object in a bucket
	}
	end := pathEnds.next(s, at)
	for segment := range strings.SplitSeq(s[at:end], "/") {
		isID := digits.all(segment) && (len(segment) >= 15 || strings.HasSuffix(s[:at], "/catch/"))
		if isID || len(segment) >= shortest && isGenerated(segment) && !isFileName(segment) {
			return []span{{at, end}}
		}
		at += len(segment) + 1
	}
	return nil
}

// pathAfterHost finds the path that is joined to the host at s[at], or that the line gives as the URL asked for.
func pathAfterHost(s string, at int) []span {
	if alnums.at(s, at-1) {
		return nil
	}
	s = s[:newline.next(s, at)]
	hostEnd := nameBytes.skip(s, at)
	slash := strings.IndexByte(s[hostEnd:], '/')
	if slash < 0 || strings.Count(s[at:hostEnd], ".") < 2 && !strings.HasSuffix(s[at:hostEnd], ".com") {
		return nil
	}
	return generatedPath(s, hostEnd+slash)
}

// slackPath finds what follows the kind in /services/TEAM/BOT/TOKEN.
func slackPath(s string, at int) []span {
	team := letters.skip(s, at+1) + 1
	teamEnd, end := idBytes.skip(s, team), pathEnds.next(s, team)
	if teamEnd-team < 2 || byteAt(s, teamEnd) != '/' || strings.Count(s[team:end], "/") < 2 {
		return nil
	}
	return []span{{team, end}}
}

// telegramPath finds the token in /bot123:TOKEN/method.
func telegramPath(s string, at int) []span {
	start := at + len("/bot")
	colon := digits.skip(s, start)
	if colon-start < 3 || byteAt(s, colon) != ':' || !isGenerated(s[colon+1:nameBytes.skip(s, colon+1)]) {
		return nil
	}
	return []span{{start, nameBytes.skip(s, colon+1)}}
}

// urlPath returns the path and query of the URL in value, which is empty if it has none.
func urlPath(s string, value span) span {
	_, rest, _ := strings.Cut(value.of(s), "://")
	_, path, _ := strings.Cut(rest, "/")
	return span{value.end - len(path), value.end}
}
