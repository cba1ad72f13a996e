package live

import (
	"bytes"
	"maps"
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
	name string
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
	if _, known := levels.Game(part.Game); !known { // from a later release
		delete(report.parts, change.Node)
		return
	}
	report.parts[change.Node] = part
	if part.Round != nil {
		for _, who := range part.Round.Roster {
			if !who.Ghost {
				l.remember(who.Player)
			}
		}
	}
}

// hearRun returns the code of the run's room.
func (l *link) hearRun(name string, change replica.Change) string {
	code, _, _ := strings.Cut(name, ":")
	report, source := l.report(code), runSource{change.Node, name}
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
	if room == nil && report.occupied() {
		room = &Room{hub: h, code: code}
		h.rooms[code] = room
	}
	if room != nil {
		room.mu.Lock()
		room.merge(report, l.records, h.config.Now())
		room.mu.Unlock()
	}
	h.roomsMu.Unlock()
	if room != nil {
		room.poll() // which removes it if it is empty
	}
}

func (r *roomReport) occupied() bool {
	for _, part := range r.parts {
		if len(part.Seats) > 0 || part.Round != nil && !part.Round.Over {
			return true
		}
	}
	return false
}

// tellRooms also tells each room the time, since it may have no seat here to do so.
func (l *link) tellRooms() {
	h := l.hub
	h.roomsMu.Lock()
	rooms := maps.Clone(h.rooms)
	h.roomsMu.Unlock()
	for code, room := range rooms {
		room.mu.Lock()
		unmerged := room.unmerged
		room.mu.Unlock()
		if unmerged {
			l.mergeRoom(code)
		} else {
			room.poll()
		}
		if part, runs, changed := room.record(l.records); changed {
			l.tellRoom(code, part, runs)
		}
	}
	for code, report := range l.rooms {
		if rooms[code] == nil {
			if l.tellRoom(code, nil, nil); len(report.parts) == 0 && len(report.runs) == 0 {
				delete(l.rooms, code)
			}
		}
	}
}

// tellRoom encodes only what differs from the last time, which is mostly one run's moves.
func (l *link) tellRoom(code string, part *roomRecord, runs []runRecord) {
	report := l.report(code)
	if part != nil && part.Round != nil {
		for i, who := range part.Round.Roster {
			if !who.Ghost {
				part.Round.Roster[i].Player = l.Players.Get(who.ID)
			}
		}
	}
	switch key := keyOf(roomKind, code); {
	case part == nil:
		l.records.Put(key, nil)
	case !reflect.DeepEqual(part, report.toldPart):
		l.records.Put(key, encode(part))
	}
	runKey := func(run runRecord) string { return keyOf(runKind, code+":"+strconv.Itoa(run.Index)) }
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
		if !slices.ContainsFunc(runs, func(run runRecord) bool { return run.Index == told.Index }) {
			l.records.Put(runKey(told), nil)
		}
	}
	report.toldPart, report.toldRuns = part, runs
}
