package backend

import (
	"cmp"
	"slices"

	"ssh-arcade/arcade/internal/play"
	"ssh-arcade/arcade/internal/race"
	"ssh-arcade/levels"
)

// racersAsked is how many of the latest to start a game are asked for their race.
const racersAsked = 200

// Race returns the largest race that a guest could watch, one that is on before one that is over. It has only
// progress: no board, position or moves. Nor has it the room's code, which would let anyone in.
func (o Onlooker) Race() (race.Race, bool) {
	var rooms []race.Race
	for _, person := range o.Who(racersAsked) {
		here, online := o.s.Presence.Find(person.ID)
		if !online || !person.Racing || o.Player(person.ID).Prefs.Private {
			continue
		}
		if room := here.Frames().Get().Race; room != nil {
			rooms = append(rooms, room.Get())
		}
	}
	rooms = slices.DeleteFunc(rooms, func(room race.Race) bool { return len(room.Racers) == 0 })
	if len(rooms) == 0 {
		return race.Race{}, false
	}
	return o.progressOnly(slices.MaxFunc(rooms, func(a, b race.Race) int {
		const on = race.Countdown // and later
		return cmp.Or(cmp.Compare(min(a.Stage, on), min(b.Stage, on)), len(a.Racers)-len(b.Racers),
			cmp.Compare(a.Code, b.Code))
	})), true
}

func (o Onlooker) progressOnly(room race.Race) race.Race {
	room = o.visible(room, false)
	room.Code, room.RoundID, room.Members = "", "", nil
	if room.Level != nil {
		room.Level = &levels.Level{Info: levels.Info{Game: room.Game, Par: room.Level.Par}}
	}
	room.Racers = slices.DeleteFunc(room.Racers, func(r race.Racer) bool { return !r.Ghost && o.Player(r.ID).Hidden })
	for i, racer := range room.Racers {
		room.Racers[i].Position, room.Racers[i].Log = play.Position{Score: racer.Score}, nil
	}
	return room
}
