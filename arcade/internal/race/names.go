// Package race is rooms and their rounds.
package race

import "ssh-arcade/arcade/internal/live"

type Race = live.Race
type Racer = live.Racer
type Member = live.Member
type Stage = live.Stage
type Outcome = live.Outcome
type Entrant = live.Entrant
type Wish = live.Wish
type Seat = live.Seat
type Course = live.Course

const Gathering = live.Gathering
const Countdown = live.Countdown
const Racing = live.Racing
const Finished = live.Finished
const Running = live.Running
const Pasted = live.Pasted
const Unfinished = live.Unfinished
const Left = live.Left
const MaxRacers = live.MaxRacers

var ParseCode = live.ParseCode
var NewCode = live.NewCode
