package rules

import (
	"bytes"
	"embed"
	"encoding/gob"
	"hash/crc32"
	"io/fs"
	"sync"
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

// Builtin returns the catalogue that is embedded in the program.
func Builtin() *Catalogue { return builtin() }

var builtin = sync.OnceValue(func() *Catalogue {
	files := builtinFiles()
	c := readCache()
	if c.Checksum != checksum(files) {
		c.Documents, _ = parseAll(files, nil) // this package's tests report any mistake
	}
	return newCatalogue(nil, c.Documents)
})

func readCache() cache {
	var c cache
	if gob.NewDecoder(bytes.NewReader(cacheFile)).Decode(&c) != nil {
		return cache{}
	}
	return c
}

func checksum(files []File) (sum uint32) {
	for _, f := range files {
		sum = crc32.Update(sum, crc32.IEEETable, f.Data)
	}
	return sum
}

func builtinFiles() []File {
	names, _ := fs.Glob(catalogueFiles, "catalogue/*.yaml")
	var files []File
	for _, name := range names {
		data, _ := catalogueFiles.ReadFile(name)
		files = append(files, File{name, data})
	}
	return files
}
