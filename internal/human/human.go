// Package human writes quantities as people read them.
package human

import (
	"fmt"
	"strings"
	"time"
)

// Duration gives "0s", "5m12s", "1h15m", "4h" or "6d2h".
func Duration(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d.Abs() < time.Second:
		return "0s"
	case d.Abs() >= 2*day:
		d = d.Round(time.Hour)
		return strings.Replace(fmt.Sprintf("%dd%dh", d/day, (d%day).Abs()/time.Hour), "d0h", "d", 1)
	}
	return withoutZeros.Replace(d.Round(time.Second).String())
}

var withoutZeros = strings.NewReplacer("h0m0s", "h", "m0s", "m")
