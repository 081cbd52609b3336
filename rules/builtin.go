package rules

import (
	"embed"
	"io/fs"
	"sync"
)

//go:embed catalogue/*.yaml
var catalogueFiles embed.FS

// Builtin returns the catalogue that is embedded in the program.
func Builtin() *Catalogue { return builtin() }

var builtin = sync.OnceValue(func() *Catalogue {
	var docs []*document
	for _, f := range builtinFiles() {
		doc, _ := decode(f.Data) // checked by this package's tests
		docs = append(docs, doc)
	}
	return newCatalogue(nil, docs)
})

func builtinFiles() []File {
	names, _ := fs.Glob(catalogueFiles, "catalogue/*.yaml")
	var files []File
	for _, name := range names {
		data, _ := catalogueFiles.ReadFile(name)
		files = append(files, File{name, data})
	}
	return files
}
