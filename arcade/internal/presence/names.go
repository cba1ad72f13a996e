// Package presence is who is here, and what they do.
package presence

import "ssh-arcade/arcade/internal/live"

type Event = live.Event
type Person = live.Person
type Lobby = live.Lobby
type Doing = live.Doing
type Frame = live.Frame
type Presence = live.Presence
type Hub = live.Hub

const RecordSet = live.RecordSet
const RaceWon = live.RaceWon
