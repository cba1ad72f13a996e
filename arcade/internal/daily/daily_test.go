package daily

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/search"
	"ssh-arcade/levels"
)

type fakeStore struct {
	secret  *Secret
	levels  []Stored
	failure error
}

func (s *fakeStore) DailySecret(_ context.Context, proposed Secret) (Secret, error) {
	if s.secret == nil {
		s.secret = &proposed
	}
	return *s.secret, nil
}

func (s *fakeStore) Dailies(context.Context) ([]Stored, error) { return slices.Clone(s.levels), nil }

func (s *fakeStore) AddDaily(_ context.Context, level Stored) error {
	if s.failure == nil {
		s.levels = append(s.levels, level)
	}
	return s.failure
}

var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func open(t *testing.T, store *fakeStore, now *time.Time) *Calendar {
	c, err := Open(t.Context(), store, search.NewPool(), []*levels.Game{levels.Maze}, func() time.Time { return *now })
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func todays(t *testing.T, c *Calendar) levels.Level {
	level, err := c.Load(t.Context(), c.Today().ID(levels.Maze))
	if err != nil {
		t.Error(err)
	}
	return level
}

func TestADayGoesByUTC(t *testing.T) {
	day := DayOf(time.Date(2030, 1, 3, 8, 59, 59, 0, time.FixedZone("Tokyo", 9*60*60)))
	back, valid := Of(day.ID(levels.Maze))
	if day.String() != "2030-01-02" || day.ID(levels.Maze).String() != "daily-maze/20300102" || !valid || back != day {
		t.Errorf("%v is named %v, which is read as %v", day, day.ID(levels.Maze), back)
	}
}

func TestALevelFollowsFromTheSecretAndTheDay(t *testing.T) {
	store, now := &fakeStore{}, noon
	c := open(t, store, &now)
	level := todays(t, c)
	if todays(t, open(t, &fakeStore{secret: store.secret}, &now)).Key != level.Key {
		t.Error("one secret gave two levels")
	}
	if todays(t, open(t, &fakeStore{}, &now)).Key == level.Key {
		t.Error("another arcade has the same level")
	}
	now = now.AddDate(0, 0, 1)
	next := todays(t, c)
	if pack := c.Pack(levels.Maze).Levels; len(pack) != 2 || pack[0].Key != next.Key || next.Key == level.Key {
		t.Errorf("the pack is %+v", pack)
	}
}

func TestAStoredLevelIsNeverMadeAgain(t *testing.T) {
	store := &fakeStore{}
	level := todays(t, open(t, store, &noon))
	store.secret.Key = []byte("as if the generator had changed")
	if got := todays(t, open(t, store, &noon)); got.Key != level.Key || got.Par != level.Par || got.Par == 0 {
		t.Errorf("%+v became %+v", level.Info, got.Info)
	}
}

func TestACrowdMakesALevelOnce(t *testing.T) {
	store := &fakeStore{}
	c := open(t, store, &noon)
	var crowd sync.WaitGroup
	for range 20 {
		crowd.Go(func() { todays(t, c) })
	}
	crowd.Wait()
	if len(store.levels) != 1 {
		t.Errorf("%d levels were stored", len(store.levels))
	}
}

func TestALevelThatCannotBeStoredIsNotHandedOut(t *testing.T) {
	store := &fakeStore{failure: errors.New("disk full")}
	c := open(t, store, &noon)
	_, err := c.Load(t.Context(), c.Today().ID(levels.Maze))
	if !errors.Is(err, store.failure) || c.OpenSeals() != nil {
		t.Errorf("got %v, and the seals %v", err, c.OpenSeals())
	}
}

func TestOtherDaysAreRefusedWithTheCause(t *testing.T) {
	c := open(t, &fakeStore{}, &noon)
	for date, cause := range map[int]string{
		20300103: "not 2030-01-03 yet", 20300101: "began on 2030-01-02",
		20300231: "named by its date", 1: "named by its date",
	} {
		_, err := c.Load(t.Context(), levels.ID{Pack: "daily-maze", Number: date})
		if !errors.Is(err, levels.ErrNotFound) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%d: got %v, want %q", date, err, cause)
		}
	}
}

func TestASealClosesAtMidnight(t *testing.T) {
	now := noon
	c := open(t, &fakeStore{}, &now)
	seal, sealed := c.SealOf(todays(t, c).Key)
	if !sealed || !seal.Closes.Equal(noon.Add(12*time.Hour)) || len(c.OpenSeals()) != 1 {
		t.Fatalf("the seal closes at %v, and %d are open", seal.Closes, len(c.OpenSeals()))
	}
	now = seal.Closes
	if len(c.OpenSeals()) > 0 {
		t.Error("a seal is open after midnight")
	}
}
