package mask

// Traits say which classes of bytes a text has. One pass over it then rules out most finders.
type traits uint16

const (
	hasCapital traits = 1 << iota
	hasSmall
	hasDigit
	hasSymbol // one that people add to a password
	hasAt
	hasQuery
	hasComma
	hasBracket
	hasEscape
	hasUnusual // a control character, or anything beyond ASCII

	hasBothCases = hasCapital | hasSmall
)

var byteTraits = func() (table [256]traits) {
	for c := range table {
		if (c < ' ' || c > '~') && c != '\n' && c != '\t' {
			table[c] = hasUnusual
		}
	}
	for t, chars := range map[traits]string{
		hasCapital: capitalChars, hasSmall: smallChars, hasDigit: digitChars, hasSymbol: symbolChars, hasAt: "@", hasQuery: "?&", hasComma: ",", hasBracket: "([", hasEscape: `\%&+`,
	} {
		for _, c := range []byte(chars) {
			table[c] |= t
		}
	}
	return table
}()

func traitsOf(s string) (t traits) {
	for ; len(s) >= 4; s = s[4:] {
		t |= byteTraits[s[0]] | byteTraits[s[1]] | byteTraits[s[2]] | byteTraits[s[3]]
	}
	for i := range len(s) {
		t |= byteTraits[s[i]]
	}
	return t
}

func (t traits) all(of traits) bool { return t&of == of }

func (t traits) any(of traits) bool { return t&of != 0 }
