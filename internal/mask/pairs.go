package mask

import "strings"

// A name may itself be the value of a field, with the secret in a field beside it:
//
//	{"name": "DB_PASSWORD", "value": "X"}
//	key: "beam:option:password:v1" value { string_value: "X" }
//	<name>fs.s3a.secret.key</name><value>X</value>

var (
	isNameField = oneOf("name key id parameterkey parametername propertyname property variable header option param field k")
	isValueWord = oneOf("value values val v default")
	fieldGaps   = bytesOf(" \t:=>" + quoteChars)
)

func isValueField(field string) bool { return isValueWord(lastWord(field)) }

// isRecord reports whether s[at:] opens an object as Google's Python clients print it: <JsonValue, then its fields.
func isRecord(s string, at int) bool {
	return byteAt(s, at) == '<' && capitals.at(s, at+1) && blanks.at(s, letters.skip(s, at+1))
}

// furthestField is how far from its name a value is looked for.
const furthestField = 400

// pairedValue finds the value field of the record in which n is the name. The name's closing quote ends at s[end].
func (n name) pairedValue(s string, end int) []span {
	fieldEnd := fieldGaps.skipBack(s, n.start, n.start-8)
	field := span{nameBytes.skipBack(s, fieldEnd, fieldEnd-longestName), fieldEnd}
	if !isNameField(strings.TrimLeft(field.of(s), "-")) || !strings.ContainsAny(s[fieldEnd:n.start], ":=>") && !strings.HasPrefix(field.of(s), "--") {
		return nil
	}
	if found := n.valueField(s, end); found != nil {
		return found
	} else if end > n.end && byteAt(s, end) == '>' { // <entry key="password">X</entry>
		return n.content(s, end+1)
	} else if body := blanks.skip(s, end); strings.HasSuffix(s[:field.start], "form-data; ") && body > end {
		return n.value(s, body, likely)
	}
	from := max(0, field.start-furthestField)
	if open := strings.LastIndexAny(s[from:field.start], "{}(<"); open >= 0 && s[from+open] != '}' {
		return n.valueField(s[:field.start], from+open+1)
	}
	return nil
}

// valueField finds the first value field from s[at] on, unless the record ends or another name comes first.
func (n name) valueField(s string, at int) []span {
	for limit := min(len(s), at+furthestField); at < limit && !isIn(s[at], "})"); {
		if text, end, ok := quoted(s, at); ok && isIn(byteAt(s, at-1), " :=") && strings.Contains(text.of(s), " ") {
			at = end // a label, whose words and brackets are no fields
			continue
		}
		end := nameBytes.skip(s, at)
		if end == at {
			at++
			continue
		}
		field, isFlag := strings.TrimLeft(s[at:end], "-"), strings.HasPrefix(s[at:], "--")
		sign := spaces.skip(s, quotes.skip(s, end))
		switch c := byteAt(s, sign); {
		case !isIn(c, ":=>{") && !isFlag, byteAt(s, at-1) == '/':
		case isNameField(field) && !strings.EqualFold(field, "id"):
			return nil
		case !isValueField(field), c == '{', isRecord(s, spaces.skip(s, sign+1)):
		case c == '>':
			return n.content(s, sign+1)
		default:
			n.span, n.before, n.isFlag = span{at, end}, byteAt(s, at-1), isFlag
			if found := n.value(s, sign+len(prefixIn(s[sign:], ":", "=")), certain); found != nil || !strings.HasPrefix(field, "default") {
				return found
			}
		}
		at = end
	}
	return nil
}
