package human

import (
	"testing"
	"time"
)

func TestDuration(t *testing.T) {
	for text, want := range map[string]string{"-1ms": "0s", "10s": "10s", "312s": "5m12s", "10m": "10m", "75m": "1h15m", "4h": "4h", "1h5s": "1h0m5s", "72h": "3d", "-146h10m": "-6d2h"} {
		if d, _ := time.ParseDuration(text); Duration(d) != want {
			t.Errorf("%s is %q, want %q", text, Duration(d), want)
		}
	}
}
