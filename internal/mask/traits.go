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

// turnsOf returns the traits of a word, and how often it turns from small letters to
// capitals or between letters and digits. Words and numbers have no turn, and a random text has many.
func turnsOf(word string) (t traits, turns int) {
	var previous traits
	for i := range len(word) {
		next := byteTraits[word[i]]
		turns += int(isTurn[previous&7<<3|next&7])
		t, previous = t|next, next
	}
	return t, turns
}

var isTurn = [64]uint8{
	hasSmall<<3 | hasCapital: 1, hasSmall<<3 | hasDigit: 1, hasCapital<<3 | hasDigit: 1, hasDigit<<3 | hasSmall: 1, hasDigit<<3 | hasCapital: 1,
}
