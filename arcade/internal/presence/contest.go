package presence

// ContestWon has the contest's name as the pack of its Level, and the number of its players as Racers.
const ContestWon EventKind = "contest"
