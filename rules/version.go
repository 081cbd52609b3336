package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// parseVersion reads the first two numbers of a Beam version, such as 2.61, 2.61.1 or 2.61.0-SNAPSHOT.
// It returns nil for anything else.
func parseVersion(s string) []uint {
	major, rest, _ := strings.Cut(s, ".")
	minor := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	first, errFirst := strconv.ParseUint(major, 10, 32)
	second, errSecond := strconv.ParseUint(minor, 10, 32)
	if errFirst != nil || errSecond != nil {
		return nil
	}
	return []uint{uint(first), uint(second)}
}

// forVersion returns f as it reads for a job on a Beam version, and whether it applies to that job.
// If the version is unknown, the text says which versions it is for.
func (f Fix) forVersion(version string) (Fix, bool) {
	if f.From == "" && f.Fixed == "" {
		return f, true
	}
	if v := parseVersion(version); v != nil {
		return f, slices.Compare(v, parseVersion(f.From)) >= 0 && (f.Fixed == "" || slices.Compare(v, parseVersion(f.Fixed)) < 0)
	}
	switch {
	case f.Fixed == "":
		f.Text = fmt.Sprintf("On Beam %s or later: %s", f.From, f.Text)
	case f.From == "":
		f.Text = fmt.Sprintf("On Beam before %s: %s", f.Fixed, f.Text)
	default:
		f.Text = fmt.Sprintf("On Beam from %s and before %s: %s", f.From, f.Fixed, f.Text)
	}
	return f, true
}

// checkVersions checks a fix's "from" and "fixed".
func (c *checker) checkVersions(f Fix) {
	for _, s := range []string{f.From, f.Fixed} {
		v := parseVersion(s)
		c.require(s == "" || v != nil && s == fmt.Sprintf("%d.%d", v[0], v[1]), "fixes", `"from" and "fixed" are Beam releases such as 2.61, not %q`, s)
	}
	from, fixed := parseVersion(f.From), parseVersion(f.Fixed)
	c.require(fixed == nil || slices.Compare(from, fixed) < 0, "fixes", `"from" must be earlier than "fixed"`)
}
