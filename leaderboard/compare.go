package leaderboard

// Compare is negative if one player's runs rank ahead of another's in a limited span, and zero for a tie.
func (d Definition) Compare(a, b []Run) int { return d.Rule.compare(d.sum(a), d.sum(b)) }

func (d Definition) sum(runs []Run) *Sum {
	const anyone PlayerID = 0
	t := newTable(d)
	for _, run := range runs {
		run.Player = anyone
		if t.improves(&run) {
			t.replace(t.keep(&run), &run)
		}
	}
	return &t.tallyOf(anyone).Sum
}
