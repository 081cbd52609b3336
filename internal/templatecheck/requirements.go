package templatecheck

import (
	"regexp"
	"strings"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// checkRequirements reads a pip requirements file.
func (c *Checker) checkRequirements() error {
	requirement := regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:$|[<>=!~]=|[<>;@(\\]|--hash)`)
	archive := regexp.MustCompile(`(?:#egg=|/|^)([A-Za-z][A-Za-z_-]*[A-Za-z])(?:-\d\S*\.(?:whl|tar\.gz|zip)|$|\[|&)`)
	separators := regexp.MustCompile(`[-_.]+`)
	before, sdk := len(c.findings), c.sdk
	c.sdk = logparse.Python
	understood, strange := 0, 0
	for i, line := range strings.Split(c.text, "\n") {
		text, _, _ := strings.Cut(" "+strings.ReplaceAll(line, "\t", " "), " #")
		text = strings.TrimSpace(text)
		match := archive.FindStringSubmatch(text)
		if match == nil {
			match = requirement.FindStringSubmatch(text)
		}
		switch {
		case text == "":
		case match == nil && !strings.ContainsAny(text[:1], "-./") && !strings.Contains(strings.Fields(text)[0], "://"):
			strange++
		case match == nil:
			understood++
		default:
			understood++
			name := separators.ReplaceAllString(strings.ToLower(match[1]), "-")
			if id := map[string]string{"apache-beam": "launch/slow-requirements", "pyarrow": "check/heavy-requirement"}[name]; id != "" {
				c.find(id, rules.Values{"package": {name}}, text, i+1)
			}
		}
	}
	if strange > 0 && strange*2 > understood {
		c.findings, c.sdk = c.findings[:before], sdk
		return errUnknownFile
	}
	return nil
}
