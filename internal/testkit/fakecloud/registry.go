package fakecloud

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"
)

const (
	registryToken = "registry-token"
	ociType       = "application/vnd.oci.image."
)

// An Image is what a registry holds of an image. Its layer cannot be fetched.
type Image struct {
	Entrypoint, Env []string
	User            string
	// Architecture is amd64 if empty.
	Architecture string
	Size         int64
	Built        time.Time
}

// TemplateImage returns a sound image for a Python template.
func TemplateImage() Image {
	return Image{Entrypoint: []string{"/opt/google/dataflow/python_template_launcher"}, Env: []string{"FLEX_TEMPLATE_PYTHON_PY_FILE=/template/main.py"}, Size: 600 << 20}
}

// A document is a manifest or a blob.
type document struct {
	mediaType string
	data      []byte
}

// PutImage stores an image under a name of the form HOST/PATH:TAG. Several become one image for several platforms.
func (a *APIs) PutImage(name string, images ...Image) {
	a.mu.Lock()
	defer a.mu.Unlock()
	repository, tag, _ := strings.Cut(strings.Replace(name, "/", "/v2/", 1), ":")
	// store returns the descriptor of what it stored. The last manifest takes the tag.
	store := func(kind, mediaType string, content jsonObject) jsonObject {
		data, _ := json.Marshal(content) // plain values cannot fail
		digest := fmt.Sprintf("sha256:%x", sha256.Sum256(data))
		a.registry[repository+"/"+kind+"/"+digest] = document{ociType + mediaType, data}
		a.registry[repository+"/"+kind+"/"+tag] = document{ociType + mediaType, data}
		return jsonObject{"mediaType": ociType + mediaType, "digest": digest, "size": len(data)}
	}
	var manifests []jsonObject
	for _, image := range images {
		architecture := cmp.Or(image.Architecture, "amd64")
		config := store("blobs", "config.v1+json", jsonObject{"architecture": architecture, "os": "linux", "created": image.Built,
			"config": jsonObject{"Entrypoint": image.Entrypoint, "Env": image.Env, "User": image.User}})
		layer := jsonObject{"mediaType": ociType + "layer.v1.tar+gzip", "digest": "sha256:" + strings.Repeat("0", 64), "size": image.Size}
		manifest := store("manifests", "manifest.v1+json", jsonObject{"schemaVersion": 2, "config": config, "layers": []jsonObject{layer}})
		manifest["platform"] = jsonObject{"architecture": architecture, "os": "linux"}
		manifests = append(manifests, manifest)
	}
	if len(manifests) > 1 {
		store("manifests", "index.v1+json", jsonObject{"schemaVersion": 2, "manifests": manifests})
	}
}

func (a *APIs) issueToken(w http.ResponseWriter, _ *http.Request) {
	writeJSON(w, http.StatusOK, jsonObject{"token": registryToken})
}

// serveRegistry wants a token first, even for a public image.
func (a *APIs) serveRegistry(w http.ResponseWriter, r *http.Request) {
	switch stored, ok := a.registry[r.Host+r.URL.Path]; {
	case r.Header.Get("Authorization") != "Bearer "+registryToken:
		w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm="https://%s/v2/token"`, r.Host))
		writeJSON(w, http.StatusUnauthorized, jsonObject{"errors": []jsonObject{{"code": "UNAUTHORIZED", "message": "not authenticated"}}})
	case !ok:
		writeJSON(w, http.StatusNotFound, jsonObject{"errors": []jsonObject{{"code": "MANIFEST_UNKNOWN", "message": "no such image"}}})
	default:
		w.Header().Set("Content-Type", stored.mediaType)
		w.Write(stored.data) // fails only when the client has gone
	}
}
