package sokobanskin

import (
	"ssh-arcade/arcade/internal/ui/sprite"
	"ssh-arcade/games/grid"
)

const (
	wall         = sprite.Look(grid.Wall)
	goal         = sprite.Look(grid.Goal)
	box          = sprite.Look(grid.Box)
	boxOnGoal    = sprite.Look(grid.BoxOnGoal)
	keeper       = sprite.Look(grid.Player)
	keeperOnGoal = sprite.Look(grid.PlayerOnGoal)
)

var style = sprite.Style{
	Sheets:  []sprite.Sheet{sokoban2, sokoban4, sokoban6, sokoban8, sokoban12, sokoban8.Doubled()},
	ASCII:   []sprite.Sheet{sokobanASCII2, sokobanASCII4},
	ThinRim: true,
	Dots:    map[sprite.Look]byte{wall: 'W', goal: 'O', box: 'B', boxOnGoal: 'G', keeper: 'T', keeperOnGoal: 'T'},
}

var sokoban2 = sprite.Sheet{Columns: 2, Floor: '.', Looks: map[sprite.Look]sprite.Art{
	wall:          sprite.Text('V', 'W', "░░"),
	goal:          sprite.Text('O', 0, "()"),
	box:           sprite.Text('K', 'B', "[]"),
	boxOnGoal:     sprite.Text('K', 'G', "<>"),
	sprite.Faulty: sprite.Text('Z', 'X', "><"),
	sprite.Marked: sprite.Text('K', 'Q', "{}"),
	keeper:        sprite.Text('K', 'T', "••"),
	keeperOnGoal:  sprite.Text('K', 'T', "°°"),
}}

var sokoban4 = sprite.Sheet{Columns: 4, Floor: '.', Figures: keepers4, Looks: map[sprite.Look]sprite.Art{
	wall:          sprite.Pixels("VVVw", "WWWw", "VwVV", "WwWW"),
	goal:          sprite.Pixels("....", ".OO.", ".OO.", "...."),
	box:           sprite.Text('D', 'B', "╔╦╦╗", "╚╩╩╝").On("HHHB", "HBBB"),
	boxOnGoal:     sprite.Inked("╔▄▄╗", "╚▀▀╝", "gIIg", "gIIg").On("G"),
	sprite.Faulty: sprite.Text('Z', 'X', `┌\/┐`, `└/\┘`),
	sprite.Marked: sprite.Text('K', 'Q', "┌▄▄┐", "└▀▀┘"),
	keeperOnGoal:  sprite.Pixels("O..O", "O..O", "O..O", "O..O"),
}}

var sokoban6 = sprite.Sheet{Columns: 6, Floor: '.', Figures: keepers6, Looks: map[sprite.Look]sprite.Art{
	wall:          sprite.Pixels("VVVVVw", "WWWWWw", "wwwwww", "VVwVVV", "WWwWWW", "wwwwww"),
	goal:          sprite.Pixels("......", "..OO..", ".O..O.", ".O..O.", "..OO..", "......"),
	box:           sprite.Pixels("HHHHHb", "HDDBHb", "HDBHDb", "HBHDDb", "HHBBBb", "bbbbbb"),
	boxOnGoal:     sprite.Pixels("GGGGGG", "GggggG", "GgggZG", "GZgZgG", "GgZggG", "GGGGGG"),
	sprite.Faulty: sprite.Pixels("ZxxxxZ", "xZXXZx", "xXZZXx", "xXZZXx", "xZXXZx", "ZxxxxZ"),
	sprite.Marked: sprite.Pixels("qqqqqq", "qQQQQq", "qQZZQq", "qQZZQq", "qQQQQq", "qqqqqq"),
	keeperOnGoal:  sprite.Pixels("O....O", "O....O", "......", "......", "O....O", "OO..OO"),
}}

var sokoban8 = sprite.Sheet{Columns: 8, Floor: '.', Figures: keepers8, Looks: map[sprite.Look]sprite.Art{
	wall: sprite.Pixels(
		"VVVVVVVw", "WWWWWWWw", "WWWWWWWw", "wwwwwwww",
		"VVVwVVVV", "WWWwWWWW", "WWWwWWWW", "wwwwwwww",
	),
	goal: sprite.Pixels(
		"........", "...OO...", "..O..O..", ".O....O.",
		".O....O.", "..O..O..", "...OO...", "........",
	),
	box: sprite.Pixels(
		"HHHHHHHH", "BBBBBBBB", "BbbbbBBB", "BbbbBBbB",
		"BbbBBbbB", "BbBBbbbB", "BBBBBBBB", "bbbbbbbb",
	),
	boxOnGoal: sprite.Pixels(
		"GGGGGGGG", "GggggggG", "GgggggZG", "GggggZZG",
		"GZZgZZgG", "GgZZZggG", "GggZgggG", "GGGGGGGG",
	),
	sprite.Faulty: sprite.Pixels(
		"xxxxxxxx", "xZXXXXZx", "xXZXXZXx", "xXXZZXXx",
		"xXXZZXXx", "xXZXXZXx", "xZXXXXZx", "xxxxxxxx",
	),
	sprite.Marked: sprite.Pixels(
		"qqqqqqqq", "qQQQQQQq", "qQZZZZQq", "qQZZZZQq",
		"qQZZZZQq", "qQZZZZQq", "qQQQQQQq", "qqqqqqqq",
	),
	keeperOnGoal: sprite.Pixels(
		"OO....OO", "O......O", "........", "........",
		"........", "........", "O......O", "OOOOOOOO",
	),
}}

var sokoban12 = sprite.Sheet{Columns: 12, Floor: '.', Figures: keepers12, Looks: map[sprite.Look]sprite.Art{
	wall: sokoban6.Doubled().Looks[wall],
	goal: sprite.Pixels(
		"............", "............", "....OOOO....", "...OO..OO...", "..OO....OO..", "..O..OO..O..",
		"..O..OO..O..", "..OO....OO..", "...OO..OO...", "....OOOO....", "............", "............",
	),
	box: sprite.Pixels(
		"HHHHHHHHHHHb", "HDBBBBBBBBDb", "HBDDDDDDHHBb", "HBDbbbbHHBBb", "HBDbbbHHBDBb", "HBDbbHHBDbBb",
		"HBDbHHBDbbBb", "HBDHHBDbbbBb", "HBHHBDbbbbBb", "HBHBDbbbbbBb", "HDBBBBBBBBDb", "bbbbbbbbbbbb",
	),
	boxOnGoal: sprite.Pixels(
		"IIIIIIIIIIIg", "IgGGGGGGGGgg", "IGggggggggGg", "IGggggggZZGg", "IGgggggZZZGg", "IGZZggZZZgGg",
		"IGZZZZZZggGg", "IGgZZZZgggGg", "IGggZZggggGg", "IGggggggggGg", "IgGGGGGGGGgg", "gggggggggggg",
	),
	sprite.Faulty: sokoban6.Doubled().Looks[sprite.Faulty],
	sprite.Marked: sokoban6.Doubled().Looks[sprite.Marked],
	keeperOnGoal: sprite.Pixels(
		"OO........OO", "O..........O", "O..........O", "............", "............", "............",
		"............", "............", "............", "O..........O", "O..........O", "OOOOOOOOOOOO",
	),
}}

var sokobanASCII2 = sprite.Sheet{Columns: 2, Floor: '.', Looks: map[sprite.Look]sprite.Art{
	wall:          sprite.Text('W', 0, "##"),
	goal:          sprite.Text('O', 0, "()"),
	box:           sprite.Text('B', 0, "[]"),
	boxOnGoal:     sprite.Text('G', 0, "<>"),
	sprite.Faulty: sprite.Text('X', 0, "XX"),
	sprite.Marked: sprite.Text('Q', 0, "{}"),
	keeper:        sprite.Text('T', 0, "@ "),
	keeperOnGoal:  sprite.Text('T', 0, "@)"),
}}

var sokobanASCII4 = sprite.Sheet{Columns: 4, Floor: '.', Looks: map[sprite.Look]sprite.Art{
	wall:          sprite.Text('W', 0, "####", "####"),
	goal:          sprite.Text('O', 0, " .. ", " '' "),
	box:           sprite.Text('B', 0, "+--+", "+--+"),
	boxOnGoal:     sprite.Text('G', 0, "[**]", "[**]"),
	sprite.Faulty: sprite.Text('X', 0, `+\/+`, `+/\+`),
	sprite.Marked: sprite.Text('Q', 0, "{==}", "{==}"),
	keeper:        sprite.Text('T', 0, "(oo)", "/||\\"),
	keeperOnGoal:  sprite.Text('T', 0, "(oo)", "/''\\"),
}}
