package board

import "ssh-arcade/games/sokoban/solver/internal/budget"

// Spell writes pushes as a LURD route, with a shortest walk before each. It
// reports false if the meter stops it.
func (b *Board) Spell(start Key, pushes []Step, meter *budget.Meter) (string, bool) {
	var route []byte
	position, reach, player := NewPosition(b, start), NewReach(b), start.Player()
	for _, push := range pushes {
		if stand := b.Next[push.Box][push.Side]; stand != player {
			if !meter.Work(b.Size()) {
				return "", false
			}
			reach.Measure(position.Floor, player)
			route = reach.Walk(route, stand)
		}
		route = append(route, Push.Heading(push.Side).Letter()-'a'+'A')
		position.Shift(push.Box, b.Ahead(push))
		player = push.Box
	}
	return string(route), true
}
