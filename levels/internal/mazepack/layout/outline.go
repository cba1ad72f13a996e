package layout

// Outline reports whether a place is part of the maze. Both coordinates run
// from -100 to 100, left to right and top to bottom.
type Outline func(x, y int) bool

// Box is the whole rectangle.
func Box(_, _ int) bool { return true }

// Oval rounds off the corners.
func Oval(x, y int) bool { return x*x+y*y <= 102*102 }

// Ring is an oval with a solid middle.
func Ring(x, y int) bool { return Oval(x, y) && x*x+y*y > 33*33 }

// Diamond stands on a corner.
func Diamond(x, y int) bool { return abs(x)+abs(y) <= 118 }

// Cross has four arms.
func Cross(x, y int) bool { return abs(x) <= 45 || abs(y) <= 45 }

// Barn has a pitched roof.
func Barn(x, y int) bool { return y+110 >= abs(x) }

// Wedge is thin at the left and thick at the right.
func Wedge(x, y int) bool { return 3*x+4*y >= -130 }

// Horseshoe is open at the top.
func Horseshoe(x, y int) bool { return y < 0 && abs(x) > 25 || y >= 0 && Oval(x, y) }

// Butterfly has two wings and a narrow waist.
func Butterfly(x, y int) bool { return abs(y) <= 30+abs(x) }

// Steps falls from the top left to the bottom right.
func Steps(x, y int) bool { return abs(x-y) <= 105 }

// Heart has two lobes above a point.
func Heart(x, y int) bool {
	dx, dy := abs(x)-48, y+40
	return dx*dx+dy*dy <= 55*55 || y > -40 && abs(x)+y <= 98
}

// Fish swims to the left.
func Fish(x, y int) bool { return 2*(x+28)*(x+28)+y*y <= 100*100 || x > 25 && abs(y) <= x }
