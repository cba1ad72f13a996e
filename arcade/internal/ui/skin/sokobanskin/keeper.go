package sokobanskin

import "ssh-arcade/arcade/internal/ui/sprite"

// poses is the player from behind, the side and the front. The cap stands above the square, which leaves a whole
// row of cells for a face.
func poses(back, side, front sprite.Art) sprite.Poses {
	return sprite.Poses{{Art: back, Y: -1}, {Art: side, Y: -1}, {Art: front, Y: -1}, {Art: side.Mirrored(), Y: -1}}
}

// keepers is for art that leaves the corners clear, where a goal shows beneath it.
func keepers(back, side, front sprite.Art) map[sprite.Look]sprite.Poses {
	all := poses(back, side, front)
	return map[sprite.Look]sprite.Poses{keeper: all, keeperOnGoal: all}
}

// At four pixels the keeper fills the square, and so on a goal has to tuck its arms in to let it show.
var keepers4 = map[sprite.Look]sprite.Poses{keeper: keepersWith4("TLLT"), keeperOnGoal: keepersWith4(".TT.")}

func keepersWith4(shoulders string) sprite.Poses {
	return poses(
		sprite.Pixels("....", ".CC.", "CCCC", "DDDD", shoulders, ".LL."),
		sprite.Pixels("....", "CCC.", "DSSS", "DSSS", ".TTS", ".LL.").With("    ", "  • ", "K", "K"),
		sprite.Pixels("....", "CCCC", "SSSS", "SSSS", shoulders, ".LL.").With("    ", " •• ", "K", "K"),
	)
}

var keepers6 = keepers(
	sprite.Pixels(
		"..CC..",
		".CCCC.",
		".CrrC.",
		"SDDDDS",
		"TLTTLT",
		"SLLLLS",
		".LLLL.",
		".D..D.",
	),
	sprite.Pixels(
		".CCC..",
		"CCCCrr",
		"DSSSS.",
		"DSSSS.",
		".TLT..",
		".LTTTS",
		".LLL..",
		"DD.DD.",
	).With("", "   •  ", "K", "K"),
	sprite.Pixels(
		".CCCC.",
		"CrrrrC",
		"DSSSSD",
		"SSSSSS",
		"TLTTLT",
		"SLLLLS",
		".LLLL.",
		".D..D.",
	).With("", " •  • ", "K", "K"),
)

// These have few changes of colour along a row, since each takes bytes at every move.
var keepers8 = keepers(
	sprite.Pixels(
		"..CCCC..",
		".CCCCCC.",
		".CCCCCC.",
		".DDDDDD.",
		"..DDDD..",
		".TTTTTT.",
		"TTLLLLTT",
		"S.LLLL.S",
		"..LLLL..",
		"..D..D..",
	),
	sprite.Pixels(
		"..CCCC..",
		"..CCCCCC",
		"..DSSSS.",
		"..DSSSS.",
		"...SSS..",
		"..TTTTTS",
		"..LLLL..",
		"..LLLL..",
		"..L..L..",
		"..D..D..",
	).With("", "     •  ", "K", "K"),
	sprite.Pixels(
		"..CCCC..",
		".CCCCCC.",
		".SSSSSS.",
		".SSSSSS.",
		"..SSSS..",
		".TTTTTT.",
		"TTLLLLTT",
		"S.LLLL.S",
		"..LLLL..",
		"..D..D..",
	).With("", "  •  •  ", "K", "K"),
)

var keepers12 = keepers(
	sprite.Pixels(
		"....CCCC....",
		"...CCCCCC...",
		"..CCCCCCCC..",
		"..CCCrrCCC..",
		".SDDDDDDDDS.",
		"..DDDDDDDD..",
		"...SDDDDS...",
		"..TTLTTLTT..",
		".TTTLTTLTTT.",
		".TTLLLLLLTT.",
		".SSLLLLLLSS.",
		"...LLLLLL...",
		"...LL..LL...",
		"..DDD..DDD..",
	),
	sprite.Pixels(
		"...CCCCC....",
		"..CCCCCCC...",
		"..CCCCCrrrr.",
		"..DDDSSSS...",
		"..DSSSSKSS..",
		"..DDSSESSS..",
		"...DSSSSS...",
		"...TTLTT....",
		"...TLTTTTTSS",
		"...LLLTTTTSS",
		"...LLLLL....",
		"..LLLLLLL...",
		"..LL...LL...",
		"..DDD..DDD..",
	),
	sprite.Pixels(
		"....CCCC....",
		"...CCCCCC...",
		"..rrrrrrrr..",
		"..DSSSSSSD..",
		".SSSKSSKSSS.",
		"..SESSSSES..",
		"...SSSSSS...",
		"..TTLTTLTT..",
		".TTTLTTLTTT.",
		".TTLLLLLLTT.",
		".SSLLLLLLSS.",
		"...LLLLLL...",
		"...LL..LL...",
		"..DDD..DDD..",
	),
)
