package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"
)

// A period holds --since and --until. A zero time sets no bound.
type period struct{ since, until time.Time }

func (a *app) addPeriodFlags(cmd *cobra.Command) {
	add := func(name, usage string, bound *time.Time) {
		cmd.Flags().Func(name, usage+" this `time`: a period before now (90m, 24h, 7d), a UTC date or an RFC 3339 time", func(text string) error {
			if *bound, _ = parseSince(text, time.Now()); bound.IsZero() {
				return errors.New("it is neither a period, such as 90m, 24h or 7d, nor a date or an RFC 3339 time")
			}
			return nil
		})
	}
	add("since", "read only the entries from", &a.period.since)
	add("until", "read only the entries up to", &a.period.until)
}

// end returns the moment that the report speaks of: --until if that has passed, or else now.
func (p period) end() time.Time {
	if now := time.Now(); p.until.IsZero() || now.Before(p.until) {
		return now
	}
	return p.until
}

func (p period) check() error {
	if !p.until.IsZero() && p.until.Before(p.since) {
		return errors.New("--until is before --since")
	}
	return nil
}
