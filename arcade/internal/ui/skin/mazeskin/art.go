package mazeskin

import (
	"strings"

	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
)

const (
	mouse, cat, cheese   = sprite.Look(grid.Mouse), sprite.Look(grid.Cat), sprite.Look(grid.Cheese)
	granary, shutGranary = sprite.Look(grid.Granary), sprite.Look(grid.ShutGranary)
	wall, darkness       = sprite.Look(grid.Wall), sprite.Look(grid.Unseen)

	// A granary in the corner is large, since it can borrow the outer wall.
	bigGranary, bigShutGranary = sprite.FirstOwn, sprite.FirstOwn + 1
	// hedge is a wall that knows its neighbours: add the joins that it has.
	hedge = sprite.FirstOwn + 2
)

// The parts of a thin hedge's tile besides its bottom right one.
const (
	joinsLeft = 1 << iota
	joinsUp
	joinsBoth
	allJoins = joinsLeft | joinsUp | joinsBoth
)

// No sheet is smaller than the mouse needs: a maze that does not fit scrolls.
var style = sprite.Style{
	Sheets:  []sprite.Sheet{maze4, maze6, maze6.Doubled()},
	ASCII:   []sprite.Sheet{mazeASCII},
	Minimap: true,
	Dots:    dots(),
	Letters: map[grid.Tile]rune{
		grid.Mouse: '@', grid.Granary: '$', grid.ShutGranary: '%', grid.Cheese: 'o', grid.Cat: '&',
	},
}

func dots() map[sprite.Look]byte {
	inks := map[sprite.Look]byte{
		wall: 'N', darkness: 'F', sprite.Explored: 'U', sprite.Rival: 'J', mouse: 'm', cat: 'c', cheese: 'A',
		granary: 'X', bigGranary: 'X', shutGranary: 'r', bigShutGranary: 'r',
	}
	for joins := range sprite.Look(allJoins + 1) {
		inks[hedge+joins] = 'N'
	}
	return inks
}

// With tiles of four pixels, hedges are two thick, which leaves passages of six for the figures.
var maze4 = sprite.Sheet{
	Columns: 4, Overhang: 2, Floor: ',', Figures: pixelFigures,
	Looks: withHedges(func(joins sprite.Look) sprite.Art {
		return sprite.Text('n', 0, thinHedge(joins, `'`, " ", " ")...).On(thinHedge(joins, "N", "N", ".")...)
	}, map[sprite.Look]sprite.Art{
		darkness:        sprite.Text('F', 'K', "░░░░", "░░░░"),
		sprite.Explored: sprite.Text('U', 0, "    ", "  ■■"),
	}),
}

var maze6 = sprite.Sheet{
	Columns: 6, Floor: ',', Figures: pixelFigures,
	Looks: withHedges(func(sprite.Look) sprite.Art {
		return sprite.Pixels("NNNNNN", "NnNNNN", "NNNNnN", "NNNNNN", "NNnNNN", "NNNNNn")
	}, map[sprite.Look]sprite.Art{
		darkness:        sprite.Pixels("KKKKKK", "KFKKKK", "KKKKKK", "KKKKKK", "KKKKFK", "KKKKKK"),
		sprite.Explored: sprite.Pixels("......", "......", "..UU..", "..UU..", "......", "......"),
	}),
}

var mazeASCII = sprite.Sheet{
	Columns: 4, Overhang: 2, Floor: ',', Figures: letterFigures,
	Looks: withHedges(func(joins sprite.Look) sprite.Art {
		return sprite.Text('N', 0, thinHedge(joins, "#", "#", " ")...)
	}, map[sprite.Look]sprite.Art{
		darkness:        sprite.Text('F', 0, "::::", "::::"),
		sprite.Explored: sprite.Text('U', 0, "    ", "  .."),
	}),
}

func withHedges(draw func(joins sprite.Look) sprite.Art, looks map[sprite.Look]sprite.Art) map[sprite.Look]sprite.Art {
	for joins := range sprite.Look(allJoins + 1) {
		looks[hedge+joins] = draw(joins)
	}
	looks[wall] = draw(allJoins)
	return looks
}

// thinHedge returns the two rows of a tile, in which each part of the hedge is two characters.
func thinHedge(joins sprite.Look, first, second, gap string) []string {
	part := func(join sprite.Look) string {
		if joins&join == 0 {
			return strings.Repeat(gap, 2)
		}
		return first + second
	}
	return []string{part(joinsBoth) + part(joinsUp), part(joinsLeft) + first + second}
}
