package cluster

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"ssh-arcade/arcade/internal/cluster/replica"
	"ssh-arcade/arcade/internal/race"
)

// roomRecords is what the other nodes have published of a room, and what this one has.
type roomRecords struct {
	race.Report
	states map[race.RunSource][]byte // the runs' states as received, to save decoding them with each move

	sentPart *race.Part
	sentRuns map[race.RunID]sentRun
}

// sentRun is a run with its state encoded. On the wire the moves follow that, so a new move costs a few bytes.
type sentRun struct {
	race.Run
	state []byte
}

func (n *Node) room(code string) *roomRecords {
	if n.rooms[code] == nil {
		n.rooms[code] = &roomRecords{
			Report: race.Report{Parts: map[race.Node]*race.Part{}, Runs: map[race.RunSource]*race.Run{}},
			states: map[race.RunSource][]byte{},
		}
	}
	return n.rooms[code]
}

func (n *Node) merge(code string) { n.replicas.Merge(code, n.room(code).Report) }

func (n *Node) receiveRoom(code string, change replica.Change) {
	parts, part := n.room(code).Parts, decode[race.Part](change.Value)
	delete(parts, race.Node(change.Node))
	if part == nil {
		return
	}
	if _, known := part.RaceSetup(); known { // a later release may have more setups
		parts[race.Node(change.Node)] = part
	}
}

func runKey(code string, id race.RunID) string {
	return keyOf(runKind, code+":"+id.Round+":"+strconv.Itoa(id.Index))
}

// receiveRun returns the code of the run's room.
func (n *Node) receiveRun(name string, change replica.Change) string {
	code, rest, _ := strings.Cut(name, ":")
	round, number, _ := strings.Cut(rest, ":")
	index, _ := strconv.Atoi(number) // runKey wrote it
	room := n.room(code)
	source := race.RunSource{Node: race.Node(change.Node), RunID: race.RunID{Round: round, Index: index}}
	state, moves, _ := bytes.Cut(change.Value, []byte{'\n'})
	if run := room.Runs[source]; run != nil && bytes.Equal(room.states[source], state) {
		run.Moves = readMoves(moves)
	} else if decoded := decode[race.RunState](state); decoded != nil {
		room.Runs[source], room.states[source] = &race.Run{RunState: *decoded, Moves: readMoves(moves)}, state
	} else {
		delete(room.Runs, source)
		delete(room.states, source)
	}
	return code
}

// publishRooms also polls each room, since it may have no seat here to do so.
func (n *Node) publishRooms() {
	open := n.replicas.All()
	for code, room := range open {
		needsMerge := room.Poll()
		if needsMerge {
			n.merge(code)
		}
		part, runs, changed := room.Part()
		if changed {
			n.publishRoom(code, part, runs)
		}
	}
	for code, room := range n.rooms {
		if open[code] == nil {
			n.publishRoom(code, nil, nil)
			if len(room.Parts) == 0 && len(room.Runs) == 0 {
				delete(n.rooms, code)
			}
		}
	}
}

// publishRoom encodes only what differs from the last time, which is mostly one run's moves.
func (n *Node) publishRoom(code string, part *race.Part, runs []race.Run) {
	room := n.room(code)
	switch key := keyOf(roomKind, code); {
	case part == nil:
		n.records.Put(key, nil)
	case !reflect.DeepEqual(part, room.sentPart):
		n.records.Put(key, encode(part))
	}
	before := room.sentRuns
	room.sentPart, room.sentRuns = part, map[race.RunID]sentRun{}
	for _, run := range runs {
		sent := before[run.RunID]
		delete(before, run.RunID)
		if sent.RunState != run.RunState {
			sent.state = append(encode(run.RunState), '\n')
		}
		if sent.RunState != run.RunState || !slices.Equal(sent.Moves, run.Moves) {
			n.records.Put(runKey(code, run.RunID), appendMoves(slices.Clone(sent.state), run.Moves))
		}
		room.sentRuns[run.RunID] = sentRun{run, sent.state}
	}
	for id := range before {
		n.records.Put(runKey(code, id), nil)
	}
}
