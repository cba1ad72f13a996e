package arcade

import (
	"bytes"
	"os"
	"path/filepath"
)

// filesWith names the files in a folder that hold a text.
func filesWith(folder, text string) (names []string) {
	for _, file := range must(os.ReadDir(folder)) {
		data, _ := os.ReadFile(filepath.Join(folder, file.Name())) // it may have gone since
		if bytes.Contains(data, []byte(text)) {
			names = append(names, file.Name())
		}
	}
	return names
}
