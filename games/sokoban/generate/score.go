package generate

import "math/bits"

// A taste is what a puzzle gains and loses for each thing that it has. Scores are
// whole numbers, so that every processor ranks two puzzles alike. A change to a
// taste changes every level that is made with it.
type taste struct {
	stint, push, pushAway int
	knot                  int // a stint that two boxes cost each other
	distance              int // a step between a box and the nearest goal
	boxOnGoal, boxInBay   int
	unmovedBox            int

	doubling      int // of the positions: there is more than one thing to try
	goalPair      int // goals side by side look meant, and must be filled in order
	pillar        int // a wall to walk round
	floor, unused int // a square, and one that the win never sets foot on
	corner, pinch int

	// Past these, more is not better.
	pushesPerStint, awayPerStint, maxPillars int
}

// tight is the taste of Level and Daily, in which a square has to earn its place.
var tight = taste{
	stint: 24, push: 2, pushAway: 4, boxOnGoal: -22, unmovedBox: -60,
	doubling: 16, goalPair: 5, pillar: 14, floor: -7, corner: -3, pinch: -10,
	pushesPerStint: 3, awayPerStint: 1, maxPillars: 2,
}

// An effort describes a win.
type effort struct {
	// stints is the number of times that it takes up a box, pushes it any distance and leaves it.
	stints uint16
	pushes uint16
	away   uint16 // pushes that take a box farther from the nearest goal
}

// A puzzle is a room and its best starting position.
type puzzle struct {
	room
	effort
	boxes, unmoved squares
	reach          squares // where the player may start
	// tangled is set if no win takes the boxes home one by one.
	tangled bool
	pulls   []pull // from the start back to the goals, if the search keeps them
	score   int
}

// fit reports whether the puzzle is worth playing.
func (p *puzzle) fit() bool {
	return p.tangled && p.away > 0 && p.unmoved.empty() && p.boxes.and(p.goals).count() <= p.goals.count()/2
}

func (t *taste) ofStart(e effort, boxesOnGoals, unmoved int) int {
	stints := int(e.stints)
	return t.stint*stints +
		t.push*min(int(e.pushes), t.pushesPerStint*stints) +
		t.pushAway*min(int(e.away), t.awayPerStint*stints) +
		t.boxOnGoal*boxesOnGoals +
		t.unmovedBox*unmoved
}

func (t *taste) ofRoom(f *frame, r room, positions int) int {
	return t.doubling*quarterLog(positions)/4 +
		t.goalPair*f.pairs(r.goals) +
		t.pillar*min(f.pillars(r.floor), t.maxPillars) +
		t.floor*r.floor.count() +
		t.corner*f.corners(r.floor) +
		t.pinch*f.pinches(r.floor)
}

// A whim favours some squares for floor or goals and shuns others. Without one,
// climbs from different seeds now and then reach the same summit.
type whim struct{ floor, wall, goals squares }

const perWhimOfFloor, perWhimOfGoal = 10, 25

func randomWhim(f *frame, d dice) whim {
	floor, some, others := d.half(), d.half(), d.half()
	return whim{floor: floor, wall: f.all.without(floor), goals: some.and(others)}
}

func (w whim) score(r room) int {
	return perWhimOfFloor*(r.floor.and(w.floor).count()-r.floor.and(w.wall).count()) +
		perWhimOfGoal*r.goals.and(w.goals).count()
}

// quarterLog is about four times the binary logarithm of a positive number.
func quarterLog(n int) int {
	whole := bits.Len(uint(n)) - 1
	return 4*whole + (n<<2>>whole)&3
}
