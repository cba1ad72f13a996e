package live

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/levels"
)

// roomReport is what the other nodes say of a room, and what this one last said.
type roomReport struct {
	parts map[replica.Node]*roomRecord
	runs  map[runSource]*runRecord

	toldPart *roomRecord
	toldRuns []runRecord
}

type runSource struct {
	node replica.Node
	runPlace
}

func (l *link) report(code string) *roomReport {
	if l.rooms[code] == nil {
		l.rooms[code] = &roomReport{parts: map[replica.Node]*roomRecord{}, runs: map[runSource]*runRecord{}}
	}
	return l.rooms[code]
}

func (l *link) hearRoom(code string, change replica.Change) {
	report, part := l.report(code), decode[roomRecord](change.Value)
	if part == nil {
		delete(report.parts, change.Node)
		return
	}
	if _, known := levels.GameNamed(part.Game); !known { // from a later release
		delete(report.parts, change.Node)
		return
	}
	report.parts[change.Node] = part
}

func runName(code string, place runPlace) string {
	return code + ":" + place.Round + ":" + strconv.Itoa(place.Index)
}

func parseRunName(name string) (code string, place runPlace) {
	code, rest, _ := strings.Cut(name, ":")
	round, index, _ := strings.Cut(rest, ":")
	number, _ := strconv.Atoi(index) // runName wrote it
	return code, runPlace{round, number}
}

// hearRun returns the code of the run's room.
func (l *link) hearRun(name string, change replica.Change) string {
	code, place := parseRunName(name)
	report, source := l.report(code), runSource{change.Node, place}
	head, moves, _ := bytes.Cut(change.Value, []byte{'\n'})
	if run := report.runs[source]; run != nil && bytes.Equal(run.head, head) {
		run.moves = moves
	} else if decoded := decode[runHead](head); decoded != nil {
		report.runs[source] = &runRecord{*decoded, head, moves}
	} else {
		delete(report.runs, source)
	}
	return code
}

// mergeRoom brings the hub's copy of a room up to date, and makes it if it is new.
func (l *link) mergeRoom(code string) {
	h, report := l.hub, l.report(code)
	h.roomsMu.Lock()
	room := h.rooms[code]
	if room == nil {
		if game, occupied := report.game(); occupied {
			room = &Room{hub: h, code: code, game: game, hearsay: true, unread: true}
			h.rooms[code] = room
		}
	}
	if room != nil {
		room.mu.Lock()
		room.merge(report, h.config.Now())
		room.mu.Unlock()
	}
	h.roomsMu.Unlock()
	if room != nil {
		room.poll() // which removes it if it is empty
	}
}

// game returns what is played by a node that has a seat or a racer who is still running.
func (r *roomReport) game() (game *levels.Game, occupied bool) {
	for _, part := range r.parts {
		if len(part.Seats) > 0 {
			return levels.GameNamed(part.Game)
		}
	}
	for source, run := range r.runs {
		if part := r.parts[source.node]; part != nil && run.Outcome == Running {
			return levels.GameNamed(part.Game)
		}
	}
	return nil, false
}

// tellRooms also tells each room the time, since it may have no seat here to do so.
func (l *link) tellRooms() {
	rooms := l.hub.allRooms()
	for code, room := range rooms {
		room.mu.Lock()
		unmerged := room.unmerged
		room.mu.Unlock()
		if unmerged {
			l.mergeRoom(code)
		} else {
			room.poll()
		}
		if part, runs, changed := room.record(); changed {
			l.tellRoom(code, part, runs)
		}
	}
	for code, report := range l.rooms {
		if rooms[code] == nil {
			l.tellRoom(code, nil, nil)
			if len(report.parts) == 0 && len(report.runs) == 0 {
				delete(l.rooms, code)
			}
		}
	}
}

// tellRoom encodes only what differs from the last time, which is mostly one run's moves.
func (l *link) tellRoom(code string, part *roomRecord, runs []runRecord) {
	report := l.report(code)
	switch key := keyOf(roomKind, code); {
	case part == nil:
		l.records.Put(key, nil)
	case !reflect.DeepEqual(part, report.toldPart):
		l.records.Put(key, encode(part))
	}
	runKey := func(run runRecord) string { return keyOf(runKind, runName(code, run.runPlace)) }
	for i := range runs {
		run := &runs[i]
		if j := slices.IndexFunc(report.toldRuns, func(told runRecord) bool { return told.runHead == run.runHead }); j < 0 {
			run.head = encode(run.runHead)
		} else if run.head = report.toldRuns[j].head; bytes.Equal(run.moves, report.toldRuns[j].moves) {
			continue
		}
		l.records.Put(runKey(*run), slices.Concat(run.head, []byte{'\n'}, run.moves))
	}
	for _, told := range report.toldRuns {
		if !slices.ContainsFunc(runs, func(run runRecord) bool { return run.runPlace == told.runPlace }) {
			l.records.Put(runKey(told), nil)
		}
	}
	report.toldPart, report.toldRuns = part, runs
}
