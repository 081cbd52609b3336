package rules

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A computation makes a value out of captured ones, to spare the reader a sum or a look-up.
type computation struct {
	As    string            `yaml:"as"`    // a key of operations
	From  Words             `yaml:"from"`  // the captured values that it reads
	Table map[string]string `yaml:"table"` // for lookup and part
}

// An operation returns "" for arguments that it has no answer to.
type operation struct {
	arguments int
	apply     func(table map[string]string, args []string) string
}

var operations = map[string]operation{
	"lookup":    {1, func(table map[string]string, args []string) string { return table[args[0]] }},
	"part":      {1, func(table map[string]string, args []string) string { return longestPart(table, args[0]) }},
	"search":    {2, func(_ map[string]string, args []string) string { return searchTerms(args[0], args[1]) }},
	"size":      {1, func(_ map[string]string, args []string) string { return size(args[0]) }},
	"excess":    {2, func(_ map[string]string, args []string) string { return excess(args[0], args[1]) }},
	"shortfall": {1, func(_ map[string]string, args []string) string { return shortfall(args[0]) }},
}

// withComputed returns values with the computed ones added. It does not change values.
func (t *tables) withComputed(values Values) Values {
	computed := Values{}
	for name, c := range t.Computed {
		if len(values[name]) == 0 {
			if results := c.results(values); results != nil {
				computed[name] = results
			}
		}
	}
	if len(computed) == 0 {
		return values
	}
	all := maps.Clone(values)
	maps.Copy(all, computed)
	return all
}

// results applies c to each capture of its first value, with the first capture of any other.
func (c *computation) results(values Values) []string {
	var results []string
	for _, first := range values[c.From[0]] {
		args := []string{first}
		for _, name := range c.From[1:] {
			args = append(args, values.Get(name))
		}
		if result := operations[c.As].apply(c.Table, args); result != "" && !slices.Contains(results, result) {
			results = append(results, result)
		}
	}
	return results
}

// mistake says what is wrong with c, or returns "".
func (c *computation) mistake() string {
	op, known := operations[c.As]
	switch {
	case !known:
		return fmt.Sprintf(`"as" is one of %s`, strings.Join(slices.Sorted(maps.Keys(operations)), ", "))
	case len(c.From) != op.arguments:
		return fmt.Sprintf(`%s needs %d in "from"`, c.As, op.arguments)
	case (c.As == "lookup" || c.As == "part") != (len(c.Table) > 0):
		return `lookup and part, and nothing else, take a "table"`
	}
	return ""
}

func number(s string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.ReplaceAll(s, ",", ""), 64)
	return n, err == nil && n >= 0 && n < 1e18
}

func formatNumber(n float64) string { return strconv.FormatFloat(math.Round(n*10)/10, 'f', -1, 64) }

// size gives 10485760 as "10 MB". It counts in 1,024s, as Google's limits do, unless the number is round in 1,000s.
func size(bytes string) string {
	n, ok := number(bytes)
	if !ok || n < 1000 {
		return ""
	}
	step := 1024.0
	if math.Mod(n, 1000) == 0 && math.Mod(n, 1<<20) != 0 {
		step = 1000
	}
	units := []string{"KB", "MB", "GB", "TB"}
	for n /= step; n >= step && len(units) > 1; n /= step {
		units = units[1:]
	}
	return formatNumber(n) + " " + units[0]
}

// excess returns by how much one number is over another.
func excess(amount, limit string) string {
	a, okA := number(amount)
	l, okL := number(limit)
	if !okA || !okL || a <= l {
		return ""
	}
	return formatNumber(a - l)
}

// shortfall reads "4/3 CPUs" as what is needed and what is available, and says what is lacking.
func shortfall(pair string) string {
	numbers, what, _ := strings.Cut(pair, " ")
	needed, available, _ := strings.Cut(numbers, "/")
	short := excess(needed, available)
	if short == "" {
		return ""
	}
	return fmt.Sprintf("%s: %s short (%s needed, %s available)", what, short, needed, available)
}
