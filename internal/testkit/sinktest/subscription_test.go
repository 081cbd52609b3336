package sinktest

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestRefusalsHoldUpTheWholeSubscription(t *testing.T) {
	for refused, wantDelay := range map[int]bool{1: false, 100: true} {
		synctest.Test(t, func(t *testing.T) {
			start, delivered := time.Now(), make(chan time.Duration, 1)
			s := Subscribe(t.Context(), func(body string) bool {
				if body == "good" {
					delivered <- time.Since(start)
				}
				return body == "good"
			})
			for range refused {
				s.Publish("bad")
			}
			s.Publish("good")
			if delay := <-delivered; delay > 30*time.Second != wantDelay {
				t.Errorf("behind %d refused messages, another waited %v", refused, delay)
			}
		})
	}
}
