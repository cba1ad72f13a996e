package mazeskin

import "ssh-arcade/arcade/internal/ui/sprite"

// mice is a mouse twelve pixels long: its head is on its square, and its body on the one that it came from.
// Seen from above, its ears may stick out by some pixels on each side.
func mice(up, right, down sprite.Art, ears int) sprite.Poses {
	return sprite.Poses{{Art: up, X: -ears}, {Art: right, X: -6}, {Art: down, X: -ears, Y: -3}, {Art: right.Mirrored()}}
}

var pixelMice = mice(
	sprite.Pixels(
		"...EE...",
		"...MM...",
		"..MMMM..",
		".EMMMME.",
		"EEEMMEEE",
		".EMMMME.",
		"..MMMM..",
		"..MMMM..",
		"...MM...",
		"...E....",
		"....E...",
		"....E...",
	).With(`  >  <  `, "   ••   ", "M", "K"),
	sprite.Pixels(
		"......EE....",
		"E....EEEE...",
		"E..MMMEEMM..",
		"E.MMMMMMMMME",
		".EMMMMMMMM..",
		"...E....E...",
	).With("", "         •  ", "K", "K"),
	sprite.Pixels(
		"...E....",
		"...E....",
		"....E...",
		"...MM...",
		"..MMMM..",
		".EMMMME.",
		"EEEMMEEE",
		".EEMMEE.",
		"..MMMM..",
		"..MMMM..",
		"...MM...",
		"...EE...",
	).With("", "", "", "", "   ••   ", `  >  <  `, "K", "K", "K", "K", "K", "M"),
	1,
)

var pixelFigures = map[sprite.Look]sprite.Poses{
	mouse: pixelMice, sprite.Rival: pixelMice,
	cat: sprite.Still(sprite.Pixels("c....c", "cc..cc", "cccccc", "cccccc", "cccccc", "cccccc").
		With("      ", " •  • ", "==\\/==", "KKKKKK", "KKKKKK", "ZZPPZZ")),
	cheese: sprite.Still(sprite.Pixels("......", "....A.", "..AAA.", ".AAAA.", "AAAAA.", "AAAAA.").
		With("      ", "   o  ", " o  ° ", "b", "b", "b")),
	granary: sprite.Still(sprite.Pixels("..RR..", ".RRRR.", "RRRRRR", "YYDDYY", "YDAADY", "YAAAAY")),
	shutGranary: sprite.Still(sprite.Pixels("..rr..", ".rrrr.", "rrrrrr", "yyyyyy", "yDDDDy", "yDDDDy").
		With("      ", "      ", " ╬╬╬╬ ", "K", "K", "K")),
	bigGranary: sprite.Still(sprite.Pixels(
		"....RR....",
		"..RRRRRR..",
		"RRRRRRRRRR",
		"rrrrrrrrrr",
		"yYYYDDYYYy",
		"yYYYYYYYYy",
		"yYDDDDDDYy",
		"yYDDAADDYy",
		"yYDAAAADYy",
		"yYAAAAAAYy",
	)),
	bigShutGranary: sprite.Still(sprite.Pixels(
		"....RR....",
		"..RRRRRR..",
		"RRRRRRRRRR",
		"rrrrrrrrrr",
		"yYYYDDYYYy",
		"yYYYYYYYYy",
		"yYZDDDDZYy",
		"yYDZZZZDYy",
		"yYDZZZZDYy",
		"yYZDDDDZYy",
	)),
}

var letterMice = mice(
	sprite.Inked(` =/\= `, ` /oo\ `, `()  ()`, ` (__) `, `   )  `, `  (   `,
		"MMEEMM", "MMMMMM", "EEMMEE", "MMMMMM", "EEEEEE", "EEEEEE"),
	sprite.Inked(`    .-()()  `, `~~~(    o ">`, "    `m--m-' ", "MMMMMMEEEEMM", "EEEMMMMMMMME", "MMMMMEMMEMMM"),
	sprite.Inked(`   )  `, `  (   `, ` /""\ `, `()__()`, ` \oo/ `, ` =\/= `,
		"EEEEEE", "EEEEEE", "MMMMMM", "EEMMEE", "MMMMMM", "MMEEMM"),
	0,
)

var letterFigures = map[sprite.Look]sprite.Poses{
	mouse: letterMice, sprite.Rival: letterMice,
	cat:         sprite.Still(sprite.Inked(`/\__/\`, `(o  o)`, `=\ww/=`, "c", "c", "c")),
	cheese:      sprite.Still(sprite.Inked(`  _.-.`, `.' o |`, `|o__o|`, "A", "A", "A")),
	granary:     sprite.Still(sprite.Inked(` /^^\ `, `/____\`, `|_/\_|`, "RRRRRR", "RRRRRR", "YYAAYY")),
	shutGranary: sprite.Still(sprite.Inked(` /^^\ `, `/____\`, `|XXXX|`, "RRRRRR", "RRRRRR", "YYYYYY")),
	bigGranary: sprite.Still(sprite.Inked(`  _/^^\_  `, `/^^^^^^^^\`, `| GRAIN  |`, `|  .--.  |`, `|__|::|__|`,
		"R", "R", "Y", "Y", "Y")),
	bigShutGranary: sprite.Still(sprite.Inked(`  _/^^\_  `, `/^^^^^^^^\`, `|  SHUT  |`, `|  XXXX  |`, `|__XXXX__|`,
		"R", "R", "Y", "Y", "Y")),
}
