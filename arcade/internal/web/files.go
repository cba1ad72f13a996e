package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"sync"

	"ssh-arcade/arcade/internal/web/picture"
)

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// staticVersion changes with the static files, so that a browser can keep them.
var staticVersion = sync.OnceValue(func() string {
	sum := sha256.New()
	names, _ := fs.Glob(embedded, "static/*") // fails only for a bad pattern
	for _, name := range names {
		file, _ := embedded.ReadFile(name) // it has just been listed
		sum.Write(file)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:4])
})

func staticPath(name string) string { return "/static/" + name + "?v=" + staticVersion() }

func static(v *visit) error {
	name := v.r.PathValue("file")
	file, err := embedded.ReadFile("static/" + name)
	if err != nil {
		return errNoPage
	}
	v.w.Header().Set("Cache-Control", "max-age=86400")
	return v.send(http.StatusOK, contentTypes[path.Ext(name)], file)
}

// robots keeps crawlers to the front page, since the rest is of players and has no end.
func robots(v *visit) error {
	return v.send(http.StatusOK, "text/plain; charset=utf-8", []byte("User-agent: *\nAllow: /$\nDisallow: /\n"))
}

// art serves the logo, and each game's sample and atlas.
func art(v *visit) error {
	drawings := map[string]func() []byte{"logo.png": picture.Logo}
	for _, game := range v.Games() {
		drawings[game.Name+"-sample.png"] = func() []byte { return picture.Sample(game) }
		drawings[game.Name+"-atlas.png"] = func() []byte { return picture.AtlasOf(game).PNG() }
	}
	name := v.r.PathValue("file")
	if drawings[name] == nil {
		return errNoPage
	}
	return v.sendPicture(name, drawings[name])
}

// levelPicture asks each time whether the level may be shown, since one can become sealed.
func levelPicture(v *visit) error {
	id, err := v.levelID()
	if err := cmp.Or(v.shut(), err); err != nil {
		return err
	}
	shown, err := v.Show(v.ctx, id)
	if err != nil {
		return err
	}
	return v.sendPicture(string(shown.Key), func() []byte { return picture.Start(shown) })
}

func (v *visit) sendPicture(key string, draw func() []byte) error {
	file, err := v.site.files.Load(key, func() (file []byte, err error) {
		err = v.Share().Costly(v.ctx, func() { file = draw() })
		return file, err
	})
	if err != nil {
		return err
	}
	v.w.Header().Set("Cache-Control", "private, max-age=60")
	return v.send(http.StatusOK, "image/png", file)
}

func film(v *visit) error {
	// frameBytes is about what a frame takes while it is made.
	const frameBytes = 250
	if err := v.shut(); err != nil {
		return err
	}
	r, err := v.findRun()
	if err := cmp.Or(err, r.TooLong); err != nil {
		return err
	}
	file, err := v.site.files.Load(r.Link.String(), func() (file []byte, err error) {
		if err := v.Share().Hold().Set(len(r.Log)*frameBytes + r.Level.Width*r.Level.Height*32); err != nil {
			return nil, err
		}
		inTurn := func(work func()) error { return v.Share().Costly(v.ctx, work) }
		made, err := picture.NewFilm(r.Level, r.Log, inTurn)
		if err != nil {
			return nil, err
		}
		busy := inTurn(func() { file, err = json.Marshal(made) })
		return file, cmp.Or(busy, err)
	})
	if err != nil {
		return err
	}
	return v.send(http.StatusOK, "application/json", file)
}
