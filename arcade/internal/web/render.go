package web

import (
	"embed"
	"html/template"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/levels"
)

//go:embed templates static
var embedded embed.FS

// templates has each page's, by its file's name, with what they share. A page defines "main".
var templates = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("").Funcs(template.FuncMap{
		"count": words.Count, "spell": words.Spell, "seconds": words.Seconds, "moment": words.Moment,
		"points": words.Points, "place": words.LadderStanding, "capital": capital, "static": staticPath,
		"levelPath": levelPath, "playerPath": playerPath, "fields": strings.Fields,
		"date": func(t time.Time) string { return t.UTC().Format(time.DateOnly) },
	}).ParseFS(embedded, "templates/shared/*.html"))
	files, _ := fs.Glob(embedded, "templates/*.html") // fails only for a bad pattern
	pages := map[string]*template.Template{}
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".html")
		pages[name] = template.Must(template.Must(shared.Clone()).ParseFS(embedded, file))
	}
	return pages
})

// frame is what a template gets.
type frame struct {
	Arcade, Welcome, SSH, Fingerprint string
	Template, Title, Live             string
	Now                               time.Time
	View                              any
}

// render writes the whole "page", or its "main" part.
func (v *visit) render(out io.Writer, p page, part string) error {
	name, welcome := v.Identity()
	return templates()[p.template].ExecuteTemplate(out, part, frame{
		Arcade: name, Welcome: welcome, SSH: v.SSHLine(), Fingerprint: v.site.Fingerprint,
		Template: p.template, Title: p.title, Live: p.live, Now: v.Now(), View: p.view(),
	})
}

// tab is one of a row of links.
type tab struct {
	Label, Path string
	Current     bool
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func levelPath(id levels.ID) string { return "/levels/" + id.String() }

func playerPath(name string) string { return "/players/" + url.PathEscape(name) }

func runPath(link backend.RunLink) string { return "/runs/" + link.String() }
