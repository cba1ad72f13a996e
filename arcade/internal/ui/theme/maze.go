package theme

import "ssh-arcade/games/grid"

const granary = Look(grid.Granary)

var mazeStyle = style{
	sheets: []sheet{maze2, maze4, maze6, maze6.doubled()},
	ascii:  []sheet{mazeASCII2, mazeASCII4},
	dots: map[Look]byte{
		wall: 'N', Fog: 'F', Explored: 'U', Rival: 'J', Look(grid.Mouse): 'E', granary: 'A',
		MouseHead: 'E', MouseHead + 1: 'E', MouseHead + 2: 'E', MouseHead + 3: 'E',
		BigGranary: 'A', BigGranary + 1: 'N', BigGranary + 2: 'N', BigGranary + 3: 'N',
	},
}

// The ASCII theme draws its mice in lines.
func withSmallMouse(s sheet) sheet {
	return s.withMouse(
		inked(`/\`, `OO`, "MM", "EE"),
		inked(`~8:>`, "EEMM"),
		inked(`OO`, `\/`, "EE", "MM"),
		inked(`<:8~`, "MMEE"),
	)
}

func withMediumMouse(s sheet) sheet {
	return s.withMouse(
		inked(` /\ `, `O°°O`, `(__)`, `  ) `, "MMMM", "EMME", "MMMM", "EEEE"),
		inked(`   __() `, `~~(___°>`, "MMMMMEEM", "EEMMMMME"),
		inked(` (  `, `/""\`, `O°°O`, ` \/ `, "EEEE", "MMMM", "EMME", "MMMM"),
		inked(` ()__   `, `<°___)~~`, "MEEMMMMM", "EMMMMMEE"),
	)
}

var maze2 = sheet{columns: 2, floor: ',', looks: map[Look]art{
	wall:     text('n', 'N', "░░"),
	granary:  text('Y', 'R', "▲▲"),
	Fog:      text('F', 0, "▒▒"),
	Explored: text('U', 0, "··"),
	Rival:    text(' ', 'J', "•:"),
}}.withMouse(
	inked("••", "()", "KK", "PP").on("MM", "MM"),
	inked("~8•►", "EPKE").on(".MM."),
	inked("()", "..", "PP", "KK").on("MM", "MM"),
	inked("◄•8~", "EKPE").on(".MM."),
).withGranary(pixels(".RR.", "RRRR", "YYYY", "YDDY"))

// At the two small sizes, characters give a mouse the eye, nose and tail that pixels cannot.
var maze4 = sheet{columns: 4, floor: ',', looks: map[Look]art{
	wall:     pixels("NNNN", "NnNN", "NNNN", "NNNn"),
	granary:  pixels(".RR.", "RRRR", "YYYY", "YDDY"),
	Fog:      text('F', 0, "▒▒▒▒", "▒▒▒▒"),
	Explored: pixels("....", ".UU.", ".UU.", "...."),
	Rival:    inked("()()", ` \/ `, "JJJJ", "JJJJ"),
}}.withMouse(
	inked(" ▄▄ ", "█••█", "    ", "  ) ", ".MM.", "EKKE", "EMME", "EEEE").on(".EE.", ".MM.", "MMMM", "...."),
	inked("  ▄▄▄█▄ ", "~~    •►", "MMMMMEMM", "EEMMMMKE").on("........", "..MMMMM."),
	inked(" (  ", "    ", "█••█", " ▀▀ ", "EEEE", "EMME", "EKKE", ".MM.").on("....", "MMMM", ".MM.", ".EE."),
	inked(" ▄█▄▄▄  ", "◄•    ~~", "MMEMMMMM", "EKMMMMEE").on("........", ".MMMMM.."),
).withGranary(pixels("...RR...", ".RRRRRR.", "RRRRRRRR", "rYYDDYYr", "yYYYYYYy", "yYDDDDYy", "yYDAADYy", "yYAAAAYy"))

var (
	mouseFromSide = pixels(
		".......EE...",
		"E...MMMEEM..",
		"E..MMMMMMKM.",
		".E.MMMMMMMME",
		"..EMMMMMMM..",
		"....E...E...",
	)
	mouseFromAbove = pixels(
		"..EE..",
		"..MM..",
		".KMMK.",
		"EMMMME",
		"EEMMEE",
		".MMMM.",
		".MMMM.",
		".MMMM.",
		"..MM..",
		"..E...",
		"...E..",
		"..E...",
	)
)

var maze6 = sheet{columns: 6, floor: ',', looks: map[Look]art{
	wall:     pixels("NNNNNN", "NnNNNN", "NNNNnN", "NNNNNN", "NNnNNN", "NNNNNn"),
	granary:  pixels("..RR..", ".RRRR.", "RRRRRR", "yYYYYy", "yYDDYy", "yYAAYy"),
	Fog:      pixels("F.F.F.", ".F.F.F", "F.F.F.", ".F.F.F", "F.F.F.", ".F.F.F"),
	Explored: pixels("......", "......", "..UU..", "..UU..", "......", "......"),
	Rival:    pixels("EE..EE", "EMMMME", ".KMMK.", ".MMMM.", "..MM..", "......").recolored("M", "J", "E", "J"),
}}.withMouse(mouseFromAbove, mouseFromSide, mouseFromAbove.upsideDown(), mouseFromSide.mirrored()).withGranary(pixels(
	".....RR.....",
	"...RRRRRR...",
	".RRRRRRRRRR.",
	"RRRRRRRRRRRR",
	"rrrrrrrrrrrr",
	"yYYYYDDYYYYy",
	"yYYYYYYYYYYy",
	"yYYDDDDDDYYy",
	"yYYDDDDDDYYy",
	"yYYDDAADDYYy",
	"yYYDAAAADYYy",
	"yYYAAAAAAYYy",
))

var mazeASCII2 = withSmallMouse(sheet{columns: 2, floor: ',', looks: map[Look]art{
	wall:     text('N', 0, "##"),
	granary:  text('Y', 0, "/A"),
	Fog:      text('F', 0, "::"),
	Explored: text('U', 0, ".."),
	Rival:    text('J', 0, "%%"),
}}).withGranary(inked(`/^^\`, `|[]|`, "RRRR", "YYYY"))

var mazeASCII4 = withMediumMouse(sheet{columns: 4, floor: ',', looks: map[Look]art{
	wall:     text('N', 0, "####", "####"),
	granary:  inked(`/^^\`, `|[]|`, "RRRR", "YYYY"),
	Fog:      text('F', 0, "::::", "::::"),
	Explored: text('U', 0, " .. ", " .. "),
	Rival:    text('J', 0, "()()", ` \/ `),
}}).withGranary(inked(`  /^^\  `, `/^^^^^^\`, `|GRAIN |`, `|_|##|_|`, "RRRRRRRR", "RRRRRRRR", "YAAAAAYY", "YYYYYYYY"))
