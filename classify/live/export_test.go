package live

import "time"

// StopClock has c take t for the present, in all but Follow's waits.
func (c *Client) StopClock(t time.Time) { c.now = func() time.Time { return t } }
