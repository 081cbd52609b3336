package mask

import "strings"

// Some servers and clients quote a secret in a form of their own.

func replyTriggers() []trigger {
	return []trigger{
		{"auth", redisCommand}, {"payload", secretPayload}, {"user_", jaasUser}, {":5432:", passwordFileLine},
		{`".toCharArray`, stringBefore}, // how Java's libraries take a password
		// A password with a sign in it that ends it early is quoted as whatever was expected next.
		{"' in JAAS config", stringBefore}, {"Port could not be cast to integer value as '", stringAfter},
	}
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

// stringBefore finds the string that the trigger at s[at] closes.
func stringBefore(s string, at int) []span {
	line := lineBefore(s, at, margin)
	return stringAt(s, at-len(line)+max(0, strings.LastIndexByte(line, s[at])))
}

// stringAfter finds the string that the trigger at s[at] opens.
func stringAfter(s string, at int) []span { return stringAt(s, quotes.next(s, at)) }

func stringAt(s string, at int) []span {
	if value, _, ok := quoted(s, at); ok && mayBePassword(value.of(s)) && !isRemark(value.of(s)) {
		return []span{value}
	}
	return nil
}

// jaasUser finds X in a login module's user_NAME="X".
func jaasUser(s string, at int) []span {
	end := nameBytes.skip(s, at)
	value, _, ok := quoted(s, end+1)
	if !ok || s[end] != '=' || !blanks.at(s, at-1) || !strings.Contains(s[max(0, at-window/4):at], "LoginModule ") {
		return nil
	}
	return []span{value}
}
