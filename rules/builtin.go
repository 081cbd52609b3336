package rules

import (
	"bytes"
	"embed"
	"encoding/gob"
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

//go:generate go test -run TestCacheIsCurrent -update

//go:embed catalogue/*.yaml
var catalogueFiles embed.FS

// cacheFile is the catalogue already decoded, since parsing its YAML takes
// longer than diagnosing a small log. It is used only if made from these files.
//
//go:embed catalogue.gob
var cacheFile []byte

type cache struct {
	Checksum  uint32
	Documents []*document
}

// A cacheHeader opens the file. The documents follow in parts of the given sizes, which are decoded side by side.
type cacheHeader struct {
	Checksum uint32
	Sizes    []int
}

// Builtin returns the catalogue that is embedded in the program.
func Builtin() *Catalogue { return builtin() }

var builtin = sync.OnceValue(func() *Catalogue {
	current := make(chan uint32, 1)
	go func() { current <- checksum() }()
	c := readCache()
	if c.Checksum != <-current {
		c.Documents, _ = parseAll(builtinFiles(), nil) // this package's tests report any mistake
	}
	return newCatalogue(nil, c.Documents)
})

func readCache() cache {
	var header cacheHeader
	file := bytes.NewBuffer(cacheFile)
	if gob.NewDecoder(file).Decode(&header) != nil {
		return cache{}
	}
	var group errgroup.Group
	parts := make([][]*document, len(header.Sizes))
	for i, size := range header.Sizes {
		part := bytes.NewReader(file.Next(size))
		group.Go(func() error { return gob.NewDecoder(part).Decode(&parts[i]) })
	}
	if group.Wait() != nil {
		return cache{}
	}
	return cache{header.Checksum, slices.Concat(parts...)}
}

func checksum() uint32 {
	sum, buffer := crc32.NewIEEE(), make([]byte, 16<<10)
	for _, name := range builtinNames() {
		file, _ := catalogueFiles.Open(name) // embedded files cannot fail
		_, _ = io.CopyBuffer(sum, file, buffer)
	}
	return sum.Sum32()
}

func builtinNames() []string {
	names, _ := fs.Glob(catalogueFiles, "catalogue/*.yaml")
	return names
}

func builtinFiles() []File {
	var files []File
	for _, name := range builtinNames() {
		data, _ := catalogueFiles.ReadFile(name)
		files = append(files, File{name, data})
	}
	return files
}
