package live

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"ssh-arcade/arcade/internal/live/replica"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// roomRecord is one node's part in a room: the plan that it follows, and its own seats.
type roomRecord struct {
	Quick  bool `json:",omitempty"`
	Plan   claim
	Game   string
	Rounds int
	Round  *roundRecord `json:",omitempty"`
	Seats  []seatRecord
}

type roundRecord struct {
	Level levelRecord
	Route string
	// Start is a stamp.
	Start  time.Duration
	Roster []rosterRecord
	Over   bool `json:",omitempty"`
}

// rosterRecord is a racer, and the node that has its run. The ghost has neither.
type rosterRecord struct {
	Entrant
	Player player.Player `json:",omitzero"`
	Claim  claim
	Ghost  bool `json:",omitempty"`
}

type seatRecord struct {
	Entrant
	Order int64
	Ready bool `json:",omitempty"`
}

// runRecord is a racer's run. On the wire the moves follow the rest, so that a
// new move costs a few bytes.
type runRecord struct {
	rosterRecord
	Plan    claim
	Index   int
	Outcome Outcome
	Flooded bool `json:",omitempty"`
	moves   []byte
}

// roomReport is what the other nodes say of a room, and the keys of what this one says.
type roomReport struct {
	parts map[replica.Node]*roomRecord
	runs  map[runSource]*runRecord
	told  []string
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
	if run := decode[runRecord](head); run != nil {
		run.moves, report.runs[source] = moves, run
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

func (l *link) tellRoom(code string, part *roomRecord, runs []runRecord) {
	var told []string
	put := func(key string, value []byte) {
		l.records.Put(key, value)
		told = append(told, key)
	}
	if part != nil {
		if part.Round != nil {
			for i := range part.Round.Roster {
				l.name(&part.Round.Roster[i])
			}
		}
		put(keyOf(roomKind, code), encode(part))
	}
	for _, run := range runs {
		put(keyOf(runKind, code+":"+strconv.Itoa(run.Index)), slices.Concat(encode(run), []byte{'\n'}, run.moves))
	}
	report := l.report(code)
	for _, key := range report.told {
		if !slices.Contains(told, key) {
			l.records.Put(key, nil)
		}
	}
	report.told = told
}

func (l *link) name(who *rosterRecord) {
	if !who.Ghost {
		who.Player = l.Players.Get(who.ID)
	}
}

// record returns this node's part in the room, if that may have changed since
// the last call. The part is nil if none of its players is involved.
func (r *Room) record(records *replica.Set) (part *roomRecord, runs []runRecord, changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.untold {
		return nil, nil, false
	}
	r.untold = false
	part = &roomRecord{Quick: r.quick, Plan: r.plan, Game: r.game.Name, Rounds: r.rounds}
	for _, seat := range r.seats {
		if seat.node == r.hub.node {
			part.Seats = append(part.Seats, seatRecord{seat.Entrant, seat.order, seat.ready})
		}
	}
	if len(part.Seats) == 0 && (r.round == nil || !slices.ContainsFunc(r.round.racers, r.owns)) {
		return nil, nil, true
	}
	if r.round == nil {
		return part, nil, true
	}
	if r.round.level == nil {
		r.round.level = new(recordLevel(r.round.course.Level))
	}
	part.Round = &roundRecord{Level: *r.round.level, Route: r.round.course.Route, Start: records.Stamp(r.round.start), Over: r.stage == Gathering}
	for i, who := range r.round.racers {
		entry := rosterRecord{Entrant: who.Entrant, Claim: who.claim, Ghost: who.ghost}
		part.Round.Roster = append(part.Round.Roster, entry)
		// The run of a dead node is passed on, for a node that has started since.
		if r.owns(who) || who.orphan && who.moves != nil {
			runs = append(runs, r.recordRun(i, entry))
		}
	}
	return part, runs, true
}

func (r *Room) recordRun(index int, entry rosterRecord) runRecord {
	who := r.round.racers[index]
	run := runRecord{rosterRecord: entry, Plan: r.plan, Index: index, Outcome: who.outcome, Flooded: who.flooded, moves: who.moves}
	if r.owns(who) {
		run.moves = appendMoves(nil, who.attempt.Log())
	} else if !who.final {
		run.Outcome = Running
	}
	return run
}
