package sprite

// Doubled returns a sheet of pixel art at twice the size.
func (s Sheet) Doubled() Sheet {
	big := Sheet{
		Columns: 2 * s.Columns, Overhang: 2 * s.Overhang, Floor: s.Floor,
		Looks: map[Look]Art{}, Figures: map[Look]Poses{},
	}
	for look, a := range s.Looks {
		big.Looks[look] = a.doubled()
	}
	for look, poses := range s.Figures {
		for _, f := range poses {
			big.Figures[look] = append(big.Figures[look], Figure{f.doubled(), 2 * f.X, 2 * f.Y})
		}
	}
	return big
}

// doubled makes each pixel four. A character cannot grow, so it becomes a spot of its ink.
func (a Art) doubled() Art {
	var rows [][]byte
	for _, row := range a.Pixels {
		var wide []byte
		for _, ink := range []byte(row) {
			wide = append(wide, ink, ink)
		}
		rows = append(rows, wide, append([]byte(nil), wide...))
	}
	for y, row := range a.Text {
		for x, r := range []rune(row) {
			if ink, _ := a.InkAt(x, y); r != ' ' {
				rows[4*y+1][2*x], rows[4*y+2][2*x] = ink, ink
			}
		}
	}
	var big Art
	for _, row := range rows {
		big.Pixels = append(big.Pixels, string(row))
	}
	return big
}
