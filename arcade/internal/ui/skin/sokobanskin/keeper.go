package sokobanskin

import "ssh-arcade/arcade/internal/ui/sprite"

// keepers is the player from behind, the side and the front. The cap stands one pixel above the square, which
// leaves a whole row of cells for a face.
func keepers(back, side, front sprite.Art) map[sprite.Look]sprite.Poses {
	poses := sprite.Poses{{Art: back, Y: -1}, {Art: side, Y: -1}, {Art: front, Y: -1}, {Art: side.Mirrored(), Y: -1}}
	return map[sprite.Look]sprite.Poses{keeper: poses, keeperOnGoal: poses}
}

var keepers4 = keepers(
	sprite.Pixels("....", ".CC.", ".CC.", ".DD.", "STTS", ".LL."),
	sprite.Pixels("....", ".CCC", ".SS.", ".SS.", ".TTS", ".LL.").With("    ", "  • ", "K", "K"),
	sprite.Pixels("....", "CCCC", ".SS.", ".SS.", "STTS", ".LL.").With("    ", " •• ", "K", "K"),
)

var keepers6 = keepers(
	sprite.Pixels("......", ".CCCC.", ".CCCC.", ".DDDD.", "STTTTS", ".TTTT.", ".LLLL.", ".L..L."),
	sprite.Pixels("......", ".CCCCC", ".DSSS.", ".SSSS.", ".TTTTS", ".TTT..", ".LLL..", ".L..L.").
		With("      ", "   •  ", "K", "K"),
	sprite.Pixels("......", ".CCCC.", ".SSSS.", ".SSSS.", "TTTTTT", "STTTTS", ".LLLL.", ".L..L.").
		With("      ", "  ••  ", "K", "K"),
)
