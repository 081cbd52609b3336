package inspect

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	"google.golang.org/api/googleapi"

	"github.com/logclassify/logclassify/internal/templatecheck"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const pullPermission = "artifactregistry.repositories.downloadArtifacts"

// ErrOtherRegistry is the error for an image that is not looked up.
var ErrOtherRegistry = errors.New("only images in Google's registries (gcr.io and pkg.dev) are looked up")

// gcrLocations holds Container Registry's hosts, each with the location of the repository that now serves it.
var gcrLocations = map[string]string{"gcr.io": "us", "us.gcr.io": "us", "eu.gcr.io": "europe", "asia.gcr.io": "asia"}

var artifactRegistry = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([a-z]+(?:-[a-z]+\d+)?)-docker\.pkg\.dev$`) })

// ParseImage reads an image's name. The error is [ErrOtherRegistry] unless its host is exactly one of Google's registries.
func ParseImage(image string) (name.Reference, error) {
	ref, err := name.ParseReference(image)
	if err != nil || slices.Contains(strings.Split(ref.Context().RepositoryStr(), "/"), "..") {
		return nil, fmt.Errorf("%.200q is not an image's name", image)
	}
	if host := ref.Context().RegistryStr(); gcrLocations[host] == "" && !artifactRegistry().MatchString(host) {
		return nil, ErrOtherRegistry
	}
	return ref, nil
}

// An Image is what a registry says of an image.
type Image struct {
	templatecheck.Image
	// Built is zero if the image does not say.
	Built time.Time
}

// Image reads an image's manifest and config, and no layer. Of an image for several platforms it reads that for amd64, if there is one.
func (c *Client) Image(ctx context.Context, image string) (found Image, err error) {
	ref, err := ParseImage(image)
	if err != nil {
		return found, err
	} else if c.opts.Off != nil {
		return found, c.opts.Off
	}
	// Google's own templates can be read without credentials.
	l, loginErr := c.login(ctx)
	caller := authn.Anonymous
	if l.token != "" {
		caller = &authn.Basic{Username: "oauth2accesstoken", Password: l.token}
	}
	host := ref.Context().RegistryStr()
	err = c.retry(ctx, host, pullPermission, "PROJECT", func(ctx context.Context) error {
		found, err = readImage(ref, remote.WithContext(ctx), remote.WithAuth(caller), remote.WithTransport(fence{host, c.transport}),
			remote.WithRetryPredicate(func(error) bool { return false }), remote.WithRetryStatusCodes(0))
		return asAPIError(err)
	})
	if loginErr != nil && fault.Is(err, fault.Denied, fault.NoCredentials) {
		err = loginErr
	}
	found.Name = image
	return found, err
}

// asAPIError gives a registry's error the form by which package fault tells what to retry.
func asAPIError(err error) error {
	if refusal, ok := errors.AsType[*transport.Error](err); ok {
		return &googleapi.Error{Code: refusal.StatusCode, Message: refusal.Error()}
	}
	if outage, ok := errors.AsType[outage](err); ok {
		return outage.error
	} else if err != nil {
		return &googleapi.Error{Code: http.StatusBadRequest, Message: err.Error()}
	}
	return nil
}

func readImage(ref name.Reference, options ...remote.Option) (Image, error) {
	top, err := remote.Get(ref, options...)
	if err != nil {
		return Image{}, err
	}
	image, err := chooseImage(top)
	if err != nil {
		return Image{}, err
	}
	manifest, err := image.Manifest()
	if err != nil {
		return Image{}, err
	}
	if size := manifest.Config.Size; !manifest.Config.MediaType.IsConfig() || size < 0 || size > maxReplyBytes {
		return Image{}, errors.New("it is not a container image")
	}
	file, err := image.ConfigFile()
	if err != nil {
		return Image{}, err
	}
	found := Image{templatecheck.Image{Entrypoint: file.Config.Entrypoint, User: file.Config.User, Env: file.Config.Env, Architecture: file.Architecture}, file.Created.Time}
	for _, layer := range manifest.Layers {
		found.Size += layer.Size
	}
	return found, nil
}

func chooseImage(top *remote.Descriptor) (v1.Image, error) {
	if !top.MediaType.IsIndex() {
		return top.Image()
	}
	index, err := top.ImageIndex()
	if err != nil {
		return nil, err
	}
	list, err := index.IndexManifest()
	if err != nil {
		return nil, err
	}
	// A build's attestations are listed too, with the platform unknown/unknown.
	for _, wanted := range []v1.Platform{{OS: "linux", Architecture: "amd64"}, {OS: "linux"}} {
		if i := slices.IndexFunc(list.Manifests, func(d v1.Descriptor) bool { return d.Platform == nil || d.Platform.Satisfies(wanted) }); i >= 0 {
			return index.Image(list.Manifests[i].Digest)
		}
	}
	return nil, errors.New("it holds no image for Linux")
}

// A fence keeps requests to one registry, whatever redirect or token realm its replies name.
// The exception is a download without credentials from Cloud Storage, where gcr.io may keep a config.
type fence struct {
	host string
	next http.RoundTripper
}

// An outage is a failure to reach a server, which another attempt may mend.
type outage struct{ error }

func (f fence) RoundTrip(r *http.Request) (*http.Response, error) {
	isDownload := r.URL.Host == storageHost && r.Method == http.MethodGet && r.Header.Get("Authorization") == ""
	if r.URL.Scheme != "https" || r.URL.Host != f.host && !isDownload {
		return nil, fmt.Errorf("the registry points to %s://%s, which is not followed", r.URL.Scheme, r.URL.Host)
	}
	response, err := f.next.RoundTrip(r)
	if err != nil {
		return nil, outage{err}
	}
	return response, nil
}
