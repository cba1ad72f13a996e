package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ssh-arcade/levels/internal/parse"
	"ssh-arcade/levels/levelfile"
)

// hostIndex makes packs of a host's files and folders.
type hostIndex struct {
	options  parse.Options
	packs    []*hostPack
	problems []Problem
	taken    map[string]bool // pack names
	builtIn  map[Key]Info    // a copy of one of these has its par
	visited  map[string]bool // real paths, so that links and repeats add nothing twice
}

// hostPack is a pack that has yet to get its final name.
type hostPack struct {
	Shelf
	path  string
	count int // of levels, refused ones included
}

// scanned is the index of one file.
type scanned struct {
	parse.Header
	from   source
	spans  map[Key]parse.Span
	levels []Info
}

// ReadPaths makes packs of files and folders. No pack is given a name that is taken. Whatever is wrong inside them is
// a Problem; the error is for a path that does not exist or cannot be read at all.
func ReadPaths(options levelfile.Options, taken []string, paths ...string) ([]*Shelf, []Problem, error) {
	h, err := newHostIndex(options)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range taken {
		h.taken[name] = true
	}
	for _, path := range paths {
		if err := h.addPath(path); err != nil {
			return nil, nil, err
		}
	}
	shelves := h.finish()
	return shelves, h.problems, nil
}

func newHostIndex(options levelfile.Options) (*hostIndex, error) {
	builtIn, err := builtInShelves()
	h := &hostIndex{taken: map[string]bool{}, builtIn: map[Key]Info{}, visited: map[string]bool{}}
	h.options = parse.Options(options)
	for _, s := range builtIn {
		h.taken[s.Name] = true
		for _, info := range s.Levels {
			h.builtIn[info.Key] = info
		}
	}
	return h, err
}

func (h *hostIndex) report(path string, line int, message string) {
	h.problems = append(h.problems, Problem{Path: path, Line: line, Message: message})
}

func (h *hostIndex) warn(path string, line int, message string) {
	h.problems = append(h.problems, Problem{Path: path, Line: line, Message: message, Warning: true})
}

// addPath adds a file or a folder that the host named.
func (h *hostIndex) addPath(path string) error {
	target, info, err := h.visit(path)
	switch {
	case err != nil || target == "":
	case info.IsDir():
		var files int
		files, err = h.addFolder(path)
		if err == nil && files == 0 {
			h.report(path, 0, "no level file found in this folder")
		}
	case !info.Mode().IsRegular():
		err = errors.New("it is neither a file nor a folder")
	default:
		var file scanned
		file, err = h.scan(path, info)
		if _, unreadable := errors.AsType[*fs.PathError](err); err != nil && !unreadable {
			h.report(path, 0, err.Error())
			return nil
		}
		h.newPack(path, stem(path), file.Header).addFile(file)
	}
	if err != nil {
		return fmt.Errorf("cannot read levels from %s: %w", path, withoutPath(err))
	}
	return nil
}

// visit returns the real path of a file or folder, which is empty if it has
// been visited before.
func (h *hostIndex) visit(path string) (target string, info fs.FileInfo, err error) {
	info, err = os.Stat(path)
	if err != nil {
		return "", nil, err
	}
	target, err = filepath.Abs(path)
	if err != nil {
		return "", nil, err
	}
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if h.visited[target] {
		return "", info, nil
	}
	h.visited[target] = true
	return target, info, nil
}

// addFolder adds the files of a folder and of those below it, and returns how
// many were level files. Files of one level each form packs by their names.
func (h *hostIndex) addFolder(folder string) (files int, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return 0, err
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return compareNatural(stem(a.Name()), stem(b.Name())) })
	series := map[string]*hostPack{}
	for _, entry := range entries {
		if ignored(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		target, info, err := h.visit(path)
		switch {
		case err != nil:
		case target == "":
			files++
		case info.IsDir():
			var below int
			below, err = h.addFolder(path)
			files += below
		case info.Mode().IsRegular():
			var isLevelFile bool
			isLevelFile, err = h.addFolderFile(path, info, series)
			if isLevelFile {
				files++
			}
		}
		if err != nil {
			h.report(path, 0, withoutPath(err).Error())
		}
	}
	return files, nil
}

// ignored reports whether a name is that of a hidden file or an editor's backup.
func ignored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.EqualFold(filepath.Ext(name), ".bak")
}

func (h *hostIndex) addFolderFile(
	path string, info fs.FileInfo, series map[string]*hostPack,
) (isLevelFile bool, err error) {
	file, err := h.scan(path, info)
	if errors.Is(err, parse.ErrNoLevels) {
		return false, nil
	}
	if file.Count > 1 {
		h.newPack(path, stem(path), file.Header).addFile(file)
		return true, nil
	}
	title := seriesOf(stem(path))
	if folder, err := filepath.Abs(filepath.Dir(path)); err == nil && title == "" {
		title = filepath.Base(folder)
	}
	name := strings.ToLower(title)
	if series[name] == nil {
		series[name] = h.newPack(path, title, parse.Header{})
	}
	// A damaged file keeps its number, as a bad level does.
	file.Count = 1
	for i := range file.levels {
		file.levels[i].Title = cmp.Or(file.levels[i].Title, file.Title)
	}
	series[name].addFile(file)
	return true, err
}

// scan indexes a file and reports its bad levels.
func (h *hostIndex) scan(path string, info fs.FileInfo) (scanned, error) {
	data, err := parse.ReadFile(path)
	if err != nil {
		return scanned{}, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return scanned{}, err
	}
	s, err := h.index(path, data)
	file := &diskFile{path: absolute, options: h.options, indexed: info, spans: s.spans}
	s.from = file.board
	return s, err
}

// index finds the levels in the data of a file, and leaves their source to the caller.
func (h *hostIndex) index(path string, data []byte) (s scanned, err error) {
	s.spans = map[Key]parse.Span{}
	reported := len(h.problems)
	s.Header, err = parse.Scan(data, h.options, func(r parse.Record) {
		if r.Fault != nil {
			kept := r.Level != nil // only a saved route is lost
			h.problems = append(h.problems, Problem{path, r.Fault.Line, r.Fault.Message, kept})
		}
		if r.Level == nil {
			return
		}
		level := Describe(ID{Number: r.Number}, r.Title, r.Author, r.Level).Info
		if level.Game == Maze && level.Par == 0 {
			h.report(path, r.Line, parse.NoRoute(r.Level, r.Assumed))
			return
		}
		for _, assumption := range r.Assumed {
			h.warn(path, r.Line, assumption)
		}
		if original, copied := h.builtIn[level.Key]; copied {
			level.Par, level.ParProved = original.Par, original.ParProved
		}
		s.levels, s.spans[level.Key] = append(s.levels, level), r.Span
	})
	if err != nil {
		h.problems = h.problems[:reported]
		return scanned{}, err
	}
	for _, warning := range s.Warnings {
		h.warn(path, warning.Line, warning.Message)
	}
	return s, nil
}

func (h *hostIndex) newPack(path, name string, header parse.Header) *hostPack {
	p := &hostPack{path: path}
	p.Name, p.Author, p.About = packName(name), header.Author, header.About
	p.Title = cmp.Or(header.Title, levelfile.CleanText(name), p.Name)
	h.packs = append(h.packs, p)
	return p
}

func (p *hostPack) addFile(file scanned) {
	for _, level := range file.levels {
		level.ID.Number += p.count
		p.add(level, file.from)
	}
	p.count += file.Count
}

// finish names the packs. Each one that can keeps its own name before any other
// is given a new one.
func (h *hostIndex) finish() []*Shelf {
	h.packs = slices.DeleteFunc(h.packs, func(p *hostPack) bool { return len(p.Levels) == 0 })
	var clashing []*hostPack
	for _, p := range h.packs {
		if h.taken[p.Name] || reserved(p.Name) {
			clashing = append(clashing, p)
		}
		h.taken[p.Name] = true
	}
	for _, p := range clashing {
		name, why := freeName(p.Name, h.taken), "taken"
		if reserved(p.Name) {
			why = "reserved"
		}
		h.report(p.path, 0, fmt.Sprintf("the pack name %s is %s, so this pack is called %s", p.Name, why, name))
		p.Name, h.taken[name] = name, true
	}
	shelves := make([]*Shelf, len(h.packs))
	for i, p := range h.packs {
		for j := range p.Levels {
			p.Levels[j].ID.Pack = p.Name
		}
		author := p.Levels[0].Author
		if !slices.ContainsFunc(p.Levels, func(info Info) bool { return info.Author != author }) {
			p.Author = cmp.Or(p.Author, author)
		}
		shelves[i] = &p.Shelf
	}
	return shelves
}
