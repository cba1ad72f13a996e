package generate

import (
	"cmp"
	"slices"

	"ssh-arcade/games/grid"
)

// A judge finds the best start in a sound room, and says how many positions it looked at.
type judge interface {
	judge(room) (p puzzle, cost int)
}

// A wideJudge takes a frame of any size.
type wideJudge struct {
	*search
	taste     taste
	maxStints int
	// beam is how many of the best positions go on to the next stint. If it is zero they all do.
	beam int
	// knots is nil if the search finds the fewest stints itself.
	knots  *knots
	room   room
	scores []int
}

func (j *wideJudge) judge(r room) (p puzzle, cost int) {
	if j.knots != nil {
		j.knots.learn(r)
		cost = len(j.knots.positions)
	}
	j.room, j.scores = r, j.scores[:0]
	j.enter(r)
	j.addWon(r.goals)
	j.explore(j.maxStints, j.choose)
	j.scoreNewest()
	score := slices.Max(j.scores)
	best := &j.positions[slices.Index(j.scores, score)]
	p = puzzle{
		room: r, effort: best.effort, boxes: best.boxes, unmoved: best.unmoved, reach: best.reach,
		tangled: int(best.stints) > r.goals.count(), pulls: j.pullsTo(best),
		score: score + j.taste.ofRoom(j.frame, r, len(j.positions)),
	}
	if j.knots != nil {
		p.tangled = j.knots.count(best) > 0
	}
	if j.taste.unused != 0 {
		_, used := p.win(j.frame, p.reach.first())
		p.score += j.taste.unused * r.floor.without(used).count()
	}
	return p, cost + len(j.positions)*len(j.symmetry)
}

func (j *wideJudge) choose(newest []int32) []int32 {
	if j.beam == 0 || len(newest) <= j.beam {
		return newest
	}
	j.scoreNewest()
	slices.SortFunc(newest, func(a, b int32) int { return cmp.Or(j.scores[b]-j.scores[a], int(a-b)) })
	return newest[:j.beam]
}

func (j *wideJudge) scoreNewest() {
	for i := len(j.scores); i < len(j.positions); i++ {
		p := &j.positions[i]
		score := j.taste.ofStart(p.effort, p.boxes.and(j.room.goals).count(), p.unmoved.count()) +
			j.taste.boxInBay*p.boxes.and(j.room.bay).count()
		for box := range p.boxes.each {
			score += j.taste.distance * int(j.toGoal[box])
		}
		if j.knots != nil {
			score += j.taste.knot * j.knots.count(p)
		}
		j.scores = append(j.scores, score)
	}
}

// pullsTo returns the pulls that led to a position, the last one first.
func (j *wideJudge) pullsTo(p *position) (pulls []pull) {
	for ; p.stints > 0; p = &j.positions[p.parent] {
		images := j.symmetry.pulls(p.last, nil)
		slices.Reverse(images)
		pulls = append(pulls, images...)
	}
	return pulls
}

// win undoes the pulls by pushing. It returns the moves, and the squares on which anything has stood.
func (p *puzzle) win(f *frame, player int) (moves []grid.Dir, used squares) {
	boxes := p.boxes
	used = p.goals.or(only(player))
	for _, undone := range p.pulls {
		box, to := int(undone.to), int(undone.from)
		behind, open := 2*box-to, p.floor.without(boxes)
		steps := f.distances(only(behind), open)
		for player != box {
			for _, d := range grid.Dirs() {
				next := player + f.offset(d)
				if player == behind && next == box || open.has(next) && steps[next] < steps[player] {
					player, moves, used = next, append(moves, d), used.or(only(next))
					break
				}
			}
		}
		boxes = boxes.xor(only(box)).xor(only(to))
	}
	return moves, used
}
