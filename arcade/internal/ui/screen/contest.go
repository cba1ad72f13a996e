package screen

// Contest shows a contest. With no Name, it lists them.
type Contest struct{ Name string }
