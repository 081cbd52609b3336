package mask

import "strings"

// Some servers and clients quote a secret in a form of their own.

func replyTriggers() []trigger {
	return []trigger{{"auth", redisCommand}, {"payload", secretPayload}, {"' in JAAS config", jaasRemainder}}
}

// redisCommand finds the arguments of AUTH, as an error lists them or as they are sent: each on a line, after its length.
func redisCommand(s string, at int) (found []span) {
	if alnums.at(s, at-1) {
		return nil
	}
	at += len("auth")
	for length := blanks.skip(s, at); byteAt(s, length) == '$' && digits.at(s, length+1); length = blanks.skip(s, at) {
		start := blanks.skip(s, digits.skip(s, length+1))
		if at = blanks.next(s, start); s[start-1] == '\n' {
			found = append(found, span{start, at})
		}
	}
	at = argumentGaps.skip(s, at)
	if list := prefixIn(s[at:], "with args beginning with:", "args:", "args="); list != "" {
		at = spaces.skip(s, at+len(list))
		for arg := range arguments(s, at+len(prefixIn(s[at:], "["))) {
			if !wordBytes.all(arg.of(s)) {
				break
			}
			found = append(found, arg)
		}
	}
	return found
}

// secretPayload finds the data in a version from Secret Manager.
func secretPayload(s string, at int) []span {
	data := strings.Index(s[at:min(len(s), at+len(`payload": {        "data`))], "data")
	if data < 0 || !strings.Contains(s[max(0, at-margin):min(len(s), at+window/2)], "/secrets/") {
		return nil
	}
	n := name{span: span{at + data, at + data + len("data")}, kind: password}
	return n.adjacentValue(s, quotes.skip(s, n.end))
}

// jaasRemainder finds X in Kafka's "Value not specified for key 'X' in JAAS config", which is the rest of a password without quotes.
func jaasRemainder(s string, at int) []span {
	line := lineBefore(s, at, margin)
	key := span{at - len(line) + strings.LastIndexByte(line, '\'') + 1, at}
	if isRemark(key.of(s)) {
		return nil
	}
	return []span{key}
}
