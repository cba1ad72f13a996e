package theme

import "ssh-arcade/games/grid"

const (
	wall         = Look(grid.Wall)
	goal         = Look(grid.Goal)
	box          = Look(grid.Box)
	boxOnGoal    = Look(grid.BoxOnGoal)
	keeper       = Look(grid.Player)
	keeperOnGoal = Look(grid.PlayerOnGoal)
)

var sokobanStyle = style{
	sheets: []sheet{sokoban2, sokoban4, sokoban6, sokoban8, sokoban6.doubled(), sokoban8.doubled()},
	ascii:  []sheet{sokobanASCII2, sokobanASCII4},
	dots:   map[Look]byte{wall: 'W', goal: 'O', box: 'B', boxOnGoal: 'G', keeper: 'T', keeperOnGoal: 'T'},
}

var sokoban2 = sheet{columns: 2, floor: '.', looks: map[Look]art{
	wall:         text('V', 'W', "░░"),
	goal:         text('O', 0, "()"),
	box:          text('K', 'B', "[]"),
	boxOnGoal:    text('K', 'G', "<>"),
	LostBox:      text('Z', 'X', "><"),
	MarkedBox:    text('K', 'Q', "{}"),
	keeper:       text('K', 'T', "••"),
	keeperOnGoal: text('K', 'T', "°°"),
}}

var sokoban4 = sheet{columns: 4, floor: '.', looks: map[Look]art{
	wall:         pixels("VVVw", "WWWw", "VwVV", "WwWW"),
	goal:         pixels("....", ".OO.", ".OO.", "...."),
	box:          text('K', 'B', "┌──┐", "└──┘"),
	boxOnGoal:    text('K', 'G', "╔══╗", "╚══╝"),
	LostBox:      text('Z', 'X', `┌\/┐`, `└/\┘`),
	MarkedBox:    text('K', 'Q', "┌▄▄┐", "└▀▀┘"),
	keeper:       pixels(".CC.", ".SS.", "TTTT", ".LL."),
	keeperOnGoal: pixels("OCCO", ".SS.", "TTTT", "OLLO"),
}}

var sokoban6 = sheet{columns: 6, floor: '.', looks: map[Look]art{
	wall:         pixels("VVVVVw", "WWWWWw", "wwwwww", "VVwVVV", "WWwWWW", "wwwwww"),
	goal:         pixels("......", "..OO..", ".O..O.", ".O..O.", "..OO..", "......"),
	box:          pixels("bbbbbb", "bHHHbb", "bHHbBb", "bHbBBb", "bbBBBb", "bbbbbb"),
	boxOnGoal:    pixels("gggggg", "gGIIGg", "gIGGIg", "gIGGIg", "gGIIGg", "gggggg"),
	LostBox:      pixels("ZxxxxZ", "xZXXZx", "xXZZXx", "xXZZXx", "xZXXZx", "ZxxxxZ"),
	MarkedBox:    pixels("qqqqqq", "qQQQQq", "qQZZQq", "qQZZQq", "qQQQQq", "qqqqqq"),
	keeper:       pixels(".CCCC.", ".KSSK.", ".SSSS.", "STTTTS", ".TTTT.", ".L..L."),
	keeperOnGoal: pixels("OCCCCO", ".KSSK.", ".SSSS.", "STTTTS", ".TTTT.", "OLOOLO"),
}}

var sokoban8 = sheet{columns: 8, floor: '.', looks: map[Look]art{
	wall:         pixels("VVVVVVVw", "WWWWWWWw", "WWWWWWWw", "wwwwwwww", "VVVwVVVV", "WWWwWWWW", "WWWwWWWW", "wwwwwwww"),
	goal:         pixels("........", "........", "...OO...", "..O..O..", "..O..O..", "...OO...", "........", "........"),
	box:          pixels("bbbbbbbb", "bHHHHHbb", "bHHHHbBb", "bHHHbBBb", "bHHbBBBb", "bHbBBBBb", "bbBBBBBb", "bbbbbbbb"),
	boxOnGoal:    pixels("gggggggg", "gGGGGGGg", "gGGIIGGg", "gGIGGIGg", "gGIGGIGg", "gGGIIGGg", "gGGGGGGg", "gggggggg"),
	LostBox:      pixels("xxxxxxxx", "xZXXXXZx", "xXZXXZXx", "xXXZZXXx", "xXXZZXXx", "xXZXXZXx", "xZXXXXZx", "xxxxxxxx"),
	MarkedBox:    pixels("qqqqqqqq", "qQQQQQQq", "qQZZZZQq", "qQZZZZQq", "qQZZZZQq", "qQZZZZQq", "qQQQQQQq", "qqqqqqqq"),
	keeper:       pixels("..CCCC..", ".CCCCCC.", ".SKSSKS.", "..SSSS..", ".TTTTTT.", "S.TTTT.S", "..LLLL..", ".LL..LL."),
	keeperOnGoal: pixels("O.CCCC.O", ".CCCCCC.", ".SKSSKS.", "..SSSS..", ".TTTTTT.", "S.TTTT.S", "..LLLL..", "OLLOOLLO"),
}}

var sokobanASCII2 = sheet{columns: 2, floor: '.', looks: map[Look]art{
	wall:         text('W', 0, "##"),
	goal:         text('O', 0, "()"),
	box:          text('B', 0, "[]"),
	boxOnGoal:    text('G', 0, "<>"),
	LostBox:      text('X', 0, "XX"),
	MarkedBox:    text('Q', 0, "{}"),
	keeper:       text('T', 0, "@ "),
	keeperOnGoal: text('T', 0, "@)"),
}}

var sokobanASCII4 = sheet{columns: 4, floor: '.', looks: map[Look]art{
	wall:         text('W', 0, "####", "####"),
	goal:         text('O', 0, " .. ", " '' "),
	box:          text('B', 0, "+--+", "+--+"),
	boxOnGoal:    text('G', 0, "[**]", "[**]"),
	LostBox:      text('X', 0, `+\/+`, `+/\+`),
	MarkedBox:    text('Q', 0, "{==}", "{==}"),
	keeper:       text('T', 0, "(oo)", "/||\\"),
	keeperOnGoal: text('T', 0, "(oo)", "/''\\"),
}}
