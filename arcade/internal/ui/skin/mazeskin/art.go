package mazeskin

import (
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
)

// The mouse's head and body come in four directions, and the large granary in
// four quarters; add the grid.Dir, or the quarter in reading order.
const (
	wall, granary, fog = sprite.Look(grid.Wall), sprite.Look(grid.Granary), sprite.Look(grid.Unseen)

	mouseHead  = sprite.FirstOwn
	mouseBody  = mouseHead + 4
	bigGranary = mouseBody + 4
)

// sheet is one to which a mouse and a large granary can be added.
type sheet sprite.Sheet

func (s sheet) done() sprite.Sheet { return sprite.Sheet(s) }

var style = sprite.Style{
	Sheets: []sprite.Sheet{maze2.done(), maze4.done(), maze6.done(), maze6.done().Doubled()},
	ASCII:  []sprite.Sheet{mazeASCII2.done(), mazeASCII4.done()},
	Dots: map[sprite.Look]byte{
		wall: 'N', fog: 'F', sprite.Explored: 'U', sprite.Rival: 'J', sprite.Look(grid.Mouse): 'E', granary: 'A',
		mouseHead: 'E', mouseHead + 1: 'E', mouseHead + 2: 'E', mouseHead + 3: 'E',
		bigGranary: 'A', bigGranary + 1: 'N', bigGranary + 2: 'N', bigGranary + 3: 'N',
	},
}

// The ASCII theme draws its mice in lines.
func withSmallMouse(s sheet) sheet {
	return s.withMouse(
		sprite.Inked(`/\`, `OO`, "MM", "EE"),
		sprite.Inked(`~8:>`, "EEMM"),
		sprite.Inked(`OO`, `\/`, "EE", "MM"),
		sprite.Inked(`<:8~`, "MMEE"),
	)
}

func withMediumMouse(s sheet) sheet {
	return s.withMouse(
		sprite.Inked(` /\ `, `O°°O`, `(__)`, `  ) `, "MMMM", "EMME", "MMMM", "EEEE"),
		sprite.Inked(`   __() `, `~~(___°>`, "MMMMMEEM", "EEMMMMME"),
		sprite.Inked(` (  `, `/""\`, `O°°O`, ` \/ `, "EEEE", "MMMM", "EMME", "MMMM"),
		sprite.Inked(` ()__   `, `<°___)~~`, "MEEMMMMM", "EMMMMMEE"),
	)
}

var maze2 = sheet{Columns: 2, Floor: ',', Looks: map[sprite.Look]sprite.Art{
	wall:            sprite.Text('n', 'N', "░░"),
	granary:         sprite.Text('Y', 'R', "▲▲"),
	fog:             sprite.Text('F', 0, "▒▒"),
	sprite.Explored: sprite.Text('U', 0, "··"),
	sprite.Rival:    sprite.Text(' ', 'J', "•:"),
}}.withMouse(
	sprite.Inked("••", "()", "KK", "PP").On("MM", "MM"),
	sprite.Inked("~8•►", "EPKE").On(".MM."),
	sprite.Inked("()", "..", "PP", "KK").On("MM", "MM"),
	sprite.Inked("◄•8~", "EKPE").On(".MM."),
).withGranary(sprite.Pixels(".RR.", "RRRR", "YYYY", "YDDY"))

// At the two small sizes, characters give a mouse the eye, nose and tail that pixels cannot.
var maze4 = sheet{Columns: 4, Floor: ',', Looks: map[sprite.Look]sprite.Art{
	wall:            sprite.Pixels("NNNN", "NnNN", "NNNN", "NNNn"),
	granary:         sprite.Pixels(".RR.", "RRRR", "YYYY", "YDDY"),
	fog:             sprite.Text('F', 0, "▒▒▒▒", "▒▒▒▒"),
	sprite.Explored: sprite.Pixels("....", ".UU.", ".UU.", "...."),
	sprite.Rival:    sprite.Inked("()()", ` \/ `, "JJJJ", "JJJJ"),
}}.withMouse(
	sprite.Inked(" ▄▄ ", "█••█", "    ", "  ) ", ".MM.", "EKKE", "EMME", "EEEE").On(".EE.", ".MM.", "MMMM", "...."),
	sprite.Inked("  ▄▄▄█▄ ", "~~    •►", "MMMMMEMM", "EEMMMMKE").On("........", "..MMMMM."),
	sprite.Inked(" (  ", "    ", "█••█", " ▀▀ ", "EEEE", "EMME", "EKKE", ".MM.").On("....", "MMMM", ".MM.", ".EE."),
	sprite.Inked(" ▄█▄▄▄  ", "◄•    ~~", "MMEMMMMM", "EKMMMMEE").On("........", ".MMMMM.."),
).withGranary(sprite.Pixels("...RR...", ".RRRRRR.", "RRRRRRRR", "rYYDDYYr", "yYYYYYYy", "yYDDDDYy", "yYDAADYy", "yYAAAAYy"))

var (
	mouseFromSide = sprite.Pixels(
		".......EE...",
		"E...MMMEEM..",
		"E..MMMMMMKM.",
		".E.MMMMMMMME",
		"..EMMMMMMM..",
		"....E...E...",
	)
	mouseFromAbove = sprite.Pixels(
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

var maze6 = sheet{Columns: 6, Floor: ',', Looks: map[sprite.Look]sprite.Art{
	wall:            sprite.Pixels("NNNNNN", "NnNNNN", "NNNNnN", "NNNNNN", "NNnNNN", "NNNNNn"),
	granary:         sprite.Pixels("..RR..", ".RRRR.", "RRRRRR", "yYYYYy", "yYDDYy", "yYAAYy"),
	fog:             sprite.Pixels("F.F.F.", ".F.F.F", "F.F.F.", ".F.F.F", "F.F.F.", ".F.F.F"),
	sprite.Explored: sprite.Pixels("......", "......", "..UU..", "..UU..", "......", "......"),
	sprite.Rival:    sprite.Pixels("EE..EE", "EMMMME", ".KMMK.", ".MMMM.", "..MM..", "......").Recolored("M", "J", "E", "J"),
}}.withMouse(mouseFromAbove, mouseFromSide, mouseFromAbove.UpsideDown(), mouseFromSide.Mirrored()).withGranary(sprite.Pixels(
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

var mazeASCII2 = withSmallMouse(sheet{Columns: 2, Floor: ',', Looks: map[sprite.Look]sprite.Art{
	wall:            sprite.Text('N', 0, "##"),
	granary:         sprite.Text('Y', 0, "/A"),
	fog:             sprite.Text('F', 0, "::"),
	sprite.Explored: sprite.Text('U', 0, ".."),
	sprite.Rival:    sprite.Text('J', 0, "%%"),
}}).withGranary(sprite.Inked(`/^^\`, `|[]|`, "RRRR", "YYYY"))

var mazeASCII4 = withMediumMouse(sheet{Columns: 4, Floor: ',', Looks: map[sprite.Look]sprite.Art{
	wall:            sprite.Text('N', 0, "####", "####"),
	granary:         sprite.Inked(`/^^\`, `|[]|`, "RRRR", "YYYY"),
	fog:             sprite.Text('F', 0, "::::", "::::"),
	sprite.Explored: sprite.Text('U', 0, " .. ", " .. "),
	sprite.Rival:    sprite.Text('J', 0, "()()", ` \/ `),
}}).withGranary(sprite.Inked(`  /^^\  `, `/^^^^^^\`, `|GRAIN |`, `|_|##|_|`, "RRRRRRRR", "RRRRRRRR", "YAAAAAYY", "YYYYYYYY"))

// withMouse adds a mouse that is two tiles long: its head is on its square, and
// its body on the one that it came from.
func (s sheet) withMouse(up, right, down, left sprite.Art) sheet {
	add := func(d grid.Dir, a sprite.Art, head, body grid.Point) {
		s.Looks[mouseHead+sprite.Look(d)] = a.Part(head.X, head.Y, s.Columns)
		s.Looks[mouseBody+sprite.Look(d)] = a.Part(body.X, body.Y, s.Columns)
	}
	add(grid.Up, up, grid.Point{}, grid.Point{Y: 1})
	add(grid.Right, right, grid.Point{X: 1}, grid.Point{})
	add(grid.Down, down, grid.Point{Y: 1}, grid.Point{})
	add(grid.Left, left, grid.Point{}, grid.Point{X: 1})
	s.Looks[sprite.Look(grid.Mouse)] = s.Looks[mouseHead+sprite.Look(grid.Right)]
	return s
}

// withGranary adds a granary of two tiles by two, for when it stands in the
// corner and can borrow the outer wall.
func (s sheet) withGranary(big sprite.Art) sheet {
	for quarter := range 4 {
		s.Looks[bigGranary+sprite.Look(quarter)] = big.Part(quarter%2, quarter/2, s.Columns)
	}
	return s
}
