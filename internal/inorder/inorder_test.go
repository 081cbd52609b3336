package inorder

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestItemsKeepTheirOrderAndAFailureLeavesNothingBehind(t *testing.T) {
	var writer Writer
	failure := errors.New("cannot encode")
	for _, n := range []int{0, 1, 7, 100} {
		for _, batch := range []int{1, 3, 200} {
			var got, want strings.Builder
			err := writer.Write(&got, 5, batch, func(b *bytes.Buffer, _ int) error { b.WriteString("half"); return failure })
			if err != failure {
				t.Fatalf("the error is %v", err)
			}
			for i := range n {
				fmt.Fprintln(&want, i)
			}
			err = writer.Write(&got, n, batch, func(b *bytes.Buffer, i int) error { _, err := fmt.Fprintln(b, i); return err })
			if err != nil || got.String() != want.String() {
				t.Errorf("%d in batches of %d: %q, %v", n, batch, got.String(), err)
			}
		}
	}
}
