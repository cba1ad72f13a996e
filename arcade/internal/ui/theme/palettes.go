package theme

import (
	"maps"

	"ssh-arcade/arcade/internal/canvas"
)

// inks gives a colour to each letter used in the art:
//
//	space  the screen     .  Sokoban floor   ,  maze path     K  black     Z  white
//	V W w  brick          N n  hedge         O  goal          X x  a lost box
//	H B b  box            I G g  box on a goal                Q q  a marked box
//	C S T L  cap, skin, shirt, trousers      M E P  fur, ears, ears against fur   F  darkness
//	R r Y y D A  roof, wall, door, grain     U  explored      J  a rival
//	c  the cat            m  the mouse on a map                1 2 3 4  medals, from bronze up
type inks map[byte]canvas.Color

func (base inks) with(changes inks) inks {
	mixed := maps.Clone(base)
	maps.Copy(mixed, changes)
	return mixed
}

var arcadeInks = inks{
	' ': 233, '.': 236, ',': 235, 'K': 16, 'Z': 231,
	'V': 110, 'W': 67, 'w': 60, 'N': 28, 'n': 22, 'O': 204, 'X': 196, 'x': 88,
	'H': 221, 'B': 178, 'b': 130, 'I': 194, 'G': 77, 'g': 28, 'Q': 123, 'q': 31,
	'C': 203, 'S': 223, 'T': 45, 'L': 33, 'M': 253, 'E': 218, 'P': 162, 'F': 238,
	'R': 160, 'r': 124, 'Y': 222, 'y': 179, 'D': 94, 'A': 226, 'U': 60, 'J': 81,
	'c': 208, 'm': 231, '1': 173, '2': 250, '3': 220, '4': 49,
}

var basicInks = inks{
	' ': 0, '.': 0, ',': 0, 'K': 0, 'Z': 15,
	'V': 12, 'W': 4, 'w': 4, 'N': 2, 'n': 10, 'O': 13, 'X': 9, 'x': 1,
	'H': 11, 'B': 11, 'b': 3, 'I': 15, 'G': 10, 'g': 2, 'Q': 14, 'q': 6,
	'C': 9, 'S': 15, 'T': 14, 'L': 6, 'M': 15, 'E': 13, 'P': 5, 'F': 8,
	'R': 9, 'r': 1, 'Y': 7, 'y': 3, 'D': 1, 'A': 11, 'U': 12, 'J': 14,
	'c': 3, 'm': 15, '1': 3, '2': 7, '3': 11, '4': 10,
}

var basicPalette = Palette{
	Back: 0, Panel: 0, Line: 8, Text: 15, Dim: 7, Accent: 11, Second: 14, Good: 10, Bad: 9,
	Selected: 4, OnSelect: 15, Logo: [4]canvas.Color{11, 11, 9, 13},
	Rivals: [4]canvas.Color{14, 13, 12, 6},
}

// The last three themes use only the 16 basic colours, and the last two draw in ASCII; Choices relies on that.
var all = []*Theme{
	{
		Name: "arcade", inks: arcadeInks,
		Palette: Palette{
			Back: 233, Panel: 235, Line: 60, Text: 253, Dim: 246, Accent: 220, Second: 81, Good: 120, Bad: 203,
			Selected: 54, OnSelect: 231, Logo: [4]canvas.Color{227, 214, 203, 163},
			Rivals: [4]canvas.Color{81, 207, 141, 33},
		},
	},
	{
		Name: "neon",
		inks: arcadeInks.with(inks{
			' ': 16, '.': 233, ',': 233, 'V': 129, 'W': 91, 'w': 53, 'N': 20, 'n': 18, 'O': 51, 'F': 236,
			'H': 229, 'B': 220, 'b': 172, 'C': 198, 'T': 231, 'L': 39,
		}),
		Palette: Palette{
			Back: 16, Panel: 234, Line: 93, Text: 255, Dim: 146, Accent: 213, Second: 51, Good: 48, Bad: 197,
			Selected: 56, OnSelect: 231, Logo: [4]canvas.Color{51, 39, 135, 201},
			Rivals: [4]canvas.Color{51, 207, 141, 48},
		},
	},
	{
		Name: "daylight",
		inks: arcadeInks.with(inks{
			' ': 231, '.': 254, ',': 230, 'V': 174, 'W': 131, 'w': 181, 'N': 71, 'n': 65, 'O': 161, 'F': 187,
			'S': 216, 'T': 39, 'L': 19, 'C': 160, 'M': 246, 'E': 168, 'P': 89, 'Y': 179, 'y': 136, 'U': 110, 'J': 26, 'I': 157,
			'm': 16, 'A': 220, '1': 130, '2': 244, '3': 172, '4': 29,
		}),
		Palette: Palette{
			Back: 231, Panel: 254, Line: 247, Text: 234, Dim: 241, Accent: 130, Second: 25, Good: 28, Bad: 160,
			Selected: 153, OnSelect: 16, Logo: [4]canvas.Color{208, 202, 161, 90},
			Rivals: [4]canvas.Color{25, 164, 92, 38},
		},
	},
	{Name: "basic", inks: basicInks, Palette: basicPalette},
	{Name: "plain", inks: basicInks.with(inks{'W': 12}), Palette: basicPalette, ASCII: true, keepsLetters: true},
	{Name: "ascii", inks: basicInks.with(inks{'W': 12}), Palette: basicPalette, ASCII: true},
}
