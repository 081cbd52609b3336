package rules

import (
	"strings"

	"github.com/logclassify/logclassify/internal/beamsdk"
)

// spell returns a pipeline option's flag in the first of the possible SDKs, and
// lists those that spell it otherwise, as in "Java: --diskSizeGb". With none
// given, all are possible.
func (t *tables) spell(option string, possible Words) (flag, others string) {
	if len(possible) == 0 {
		possible = sdks
	}
	flag = t.flag(option, possible[0])
	var list []string
	for _, sdk := range possible[1:] {
		if other := t.flag(option, sdk); other != flag {
			list = append(list, capitalise(sdk)+": "+other)
		}
	}
	return flag, strings.Join(list, ", ")
}

// flag looks in the table of options, and otherwise changes only the case.
func (t *tables) flag(option, sdk string) string {
	if flag, ok := t.Options[option][sdk]; ok {
		return flag
	}
	if sdk != beamsdk.Java {
		return "--" + option
	}
	words := strings.Split(option, "_")
	for i := 1; i < len(words); i++ {
		words[i] = capitalise(words[i])
	}
	return "--" + strings.Join(words, "")
}

func capitalise(word string) string {
	first := min(1, len(word))
	return strings.ToUpper(word[:first]) + word[first:]
}
