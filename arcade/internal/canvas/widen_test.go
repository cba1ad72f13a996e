package canvas

import "testing"

func TestWidenTakesItsRoomFromTheNextGap(t *testing.T) {
	for text, want := range map[string]string{
		"Café au   |": "Café_ au  |", "ЖЖ  a    b|": "Ж_Ж_ a   b|",
		"小屋 plain|": "小_屋_ plain|", "abcdefghijé": "abcdefghij ",
	} {
		c := New(11, 1, nil)
		c.Text(0, 0, text, Style{})
		c.Widen()
		got := ""
		for _, cell := range c.Cells() {
			if cell.Rune == Covered {
				cell.Rune = '_'
			}
			got += string(cell.Rune)
		}
		if got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
