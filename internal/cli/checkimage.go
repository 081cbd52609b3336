package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/inspect"
	"github.com/logclassify/logclassify/internal/templatecheck"
)

// isImageName reports whether an argument names an image: no file has that name, and it is
// in one of Google's registries, or has a tag or a digest.
func isImageName(arg string) bool {
	if _, err := os.Stat(arg); err == nil || errors.Is(err, fs.ErrPermission) || strings.Contains(arg, "://") {
		return false
	}
	_, err := inspect.ParseImage(arg)
	return err == nil || errors.Is(err, inspect.ErrOtherRegistry) && strings.Contains(arg[strings.LastIndexByte(arg, '/')+1:], ":")
}

// addImage reads an image's config from its registry.
func (a *app) addImage(ctx context.Context, checker *templatecheck.Checker, name string) error {
	image, err := inspect.New(inspect.Options{Endpoint: live.EndpointsFromEnv(a.getenv).APIs}).Image(ctx, name)
	if err != nil {
		return fmt.Errorf("%w; if Docker has the image, run: docker inspect %s | logclassify check -", err, shellescape.Quote(name))
	}
	checker.AddImage(image.Image)
	return nil
}
