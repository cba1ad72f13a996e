package generate

import "math/bits"

// What a puzzle gains and loses. Scores are whole numbers, so that every
// processor ranks two puzzles alike. A change here changes every level.
const (
	perStint       = 24 // boxes get in each other's way
	perPush        = 2
	perPushAway    = 4
	perDoubling    = 16 // of the positions: there is more than one thing to try
	perGoalPair    = 5  // goals side by side look meant, and must be filled in order
	perPillar      = 14 // a wall to walk round, up to maxPillars
	perBoxOnGoal   = -22
	perUnmovedBox  = -60
	perFloorSquare = -7 // a square has to earn its place
	perCorner      = -3
	perPinch       = -10
)

// Past these, more is not better.
const (
	pushesPerStint = 3
	maxPillars     = 2
)

// A puzzle is a room and its best starting position.
type puzzle struct {
	room
	start position
	score int
}

// bestPuzzle chooses among the positions of a room, of which there is at least one.
func bestPuzzle(f frame, r room, positions []position) puzzle {
	best := puzzle{r, positions[0], positions[0].score(r)}
	for i := range positions {
		if score := positions[i].score(r); score > best.score {
			best.start, best.score = positions[i], score
		}
	}
	best.score += r.score(f) + perDoubling*quarterLog(len(positions))/4
	return best
}

func (p *position) score(r room) int {
	stints := int(p.stints)
	return perStint*stints +
		perPush*min(int(p.pushes), pushesPerStint*stints) +
		perPushAway*min(int(p.away), stints) +
		perBoxOnGoal*(p.boxes&r.goals).count() +
		perUnmovedBox*p.unmoved.count()
}

func (r room) score(f frame) int {
	goalPairs := (r.goals & (r.goals << 1)).count() + (r.goals & (r.goals << f.stride)).count()
	return perGoalPair*goalPairs +
		perPillar*min(f.pillars(r.floor), maxPillars) +
		perFloorSquare*r.floor.count() +
		perCorner*f.corners(r.floor) +
		perPinch*f.pinches(r.floor)
}

// A whim favours some squares for floor or goals and shuns others. Without one,
// climbs from different seeds now and then reach the same summit.
type whim struct{ floor, wall, goals squares }

const perWhimOfFloor, perWhimOfGoal = 10, 25

func randomWhim(d dice) whim {
	floor, some, others := d.half(), d.half(), d.half()
	return whim{floor: floor, wall: ^floor, goals: some & others}
}

func (w whim) score(r room) int {
	return perWhimOfFloor*((r.floor&w.floor).count()-(r.floor&w.wall).count()) +
		perWhimOfGoal*(r.goals&w.goals).count()
}

// quarterLog is about four times the binary logarithm of a positive number.
func quarterLog(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 4*whole + (n<<2>>whole)&3
}

// fit reports whether the puzzle is worth playing. With more stints than boxes,
// some box has to be left and taken up again, so they cannot go home one by one.
func (p puzzle) fit() bool {
	boxes := p.goals.count()
	return int(p.start.stints) > boxes && p.start.away > 0 && p.start.unmoved == 0 &&
		(p.start.boxes&p.goals).count() <= boxes/2
}
