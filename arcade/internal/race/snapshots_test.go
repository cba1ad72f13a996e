package race_test

import (
	"testing"

	"ssh-arcade/arcade/internal/race"
)

func TestASnapshotSharesNothingWithItsRoomOrOtherViewers(t *testing.T) {
	var snapshots race.Snapshots
	room := race.Race{Members: []race.Member{{ID: 1}}, Racers: []race.Racer{{ID: 1, Name: "ada"}}}
	snapshots.Set(room)
	first, changed := snapshots.Get(), snapshots.Changed()
	snapshots.Get().Racers[0].Name = "scribbled"
	room.Racers[0].Name, room.Members[0].Ready = "bob", true
	if got := snapshots.Get(); got.Racers[0].Name != "ada" || got.Members[0].Ready {
		t.Errorf("before the next Set, the snapshot is %+v", got)
	}
	snapshots.Set(room)
	<-changed
	if first.Racers[0].Name != "ada" || snapshots.GetOver(first).Racers[0].Name != "bob" {
		t.Errorf("the first copy is %+v", first)
	}
}
