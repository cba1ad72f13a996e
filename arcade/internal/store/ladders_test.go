package store

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/season"
	"ssh-arcade/leaderboard/ladder"
)

var thisSeason = ladder.SeasonOf(noon)

func rushOf(id player.ID, n, score int) ladder.Rush {
	return ladder.Rush{
		ID: int64(id) + int64(n)<<8, Player: id, Game: "maze", Score: score, Start: noon.Add(time.Duration(n) * time.Second).UTC(),
	}
}

func raceOf(n int, order ...player.ID) season.Race {
	race := season.Race{ID: fmt.Sprint("race", n), At: noon.Add(time.Duration(n) * time.Second)}
	for i, id := range order {
		race.Places = append(race.Places, season.Placing{Player: id, Place: i + 1})
	}
	return race
}

func (s subject) record(id player.ID) ladder.Record {
	return must(s.twin.LadderRecord(s.t.Context(), id))
}

func TestContractRushesCountOnceAndAreBounded(t *testing.T) {
	contract(t, func(s subject) {
		ctx := s.t.Context()
		const played = ladder.Kept + 20
		for n := range played {
			must(0, s.AddRush(ctx, rushOf(ada, n, 1000-n)))
		}
		scripted := rushOf(bob, 0, 7)
		scripted.Inhuman = "no pause"
		must(0, errors.Join(s.AddRush(ctx, scripted), s.twin.AddRush(ctx, scripted)))
		s.equal(len(s.record(ada).Rushes), ladder.Kept+ladder.Window)
		ladders := ladder.New()
		must(0, s.twin.EachLadderRecord(ctx, ladders.Set))
		top, _ := ladders.Top(ladder.Key{Name: "maze", Season: thisSeason}, 0, 9)
		s.equal([]int{top[0].Score, top[0].Played, top[1].Played}, []int{998, played, 1})

		s.equal(must(s.InhumanRushes(ctx, 9)), []ladder.Rush{scripted})
		s.equal(must(s.VoidRush(ctx, scripted.ID)).Voided, true)
		s.equal(len(must(s.twin.InhumanRushes(ctx, 9))), 0)
		_, err := s.VoidRush(ctx, -1)
		s.fails(err, season.ErrNoRush)
	})
}

func TestContractALinkNeitherMakesNorBreaksARowOfRushes(t *testing.T) {
	contract(t, func(s subject) {
		ctx := s.t.Context()
		stands := func(score, played int) {
			ladders := ladder.New()
			ladders.Set(s.record(ada))
			place, _, _ := ladders.Place(ladder.Key{Name: "maze", Season: thisSeason}, ada)
			s.equal([]int{place.Score, place.Played}, []int{score, played})
		}
		for n, score := range []int{100, 100, 100, 900, 900} {
			must(0, errors.Join(s.AddRush(ctx, rushOf(ada, 2*n, score)), s.AddRush(ctx, rushOf(bob, 2*n+1, n))))
		}
		must(0, s.AddLink(ctx, player.Digest{1}, ada, noon))
		must(0, s.MergePlayer(ctx, player.Digest{1}, bob, player.Player{ID: ada, Name: "ada"}))
		stands(366, 10)
		for n := range 4 { // lucky ones that began before the link
			must(0, s.AddRush(ctx, rushOf(bob, 10+n, []int{5, 5, 900, 900}[n])))
		}
		must(0, s.AddRush(ctx, rushOf(ada, 14, 900)))
		stands(633, 15)
		for n := range ladder.Kept {
			must(0, s.AddRush(ctx, rushOf(ada, 15+n, 0)))
		}
		stands(633, 15+ladder.Kept)
	})
}

func TestContractARaceIsRatedOnceAndWithoutGuests(t *testing.T) {
	contract(t, func(s subject) {
		ctx := s.t.Context()
		const guest, unknown player.ID = 3, 4
		must(0, s.AddPlayer(ctx, player.Record{Player: player.Player{ID: guest, Name: "cy", Guest: true}}))
		must(0, s.RateRace(ctx, raceOf(0, guest, ada, unknown, ada)))
		s.equal(len(s.record(ada).Ratings), 0)
		s.contest(func(way *Store, _ int) bool { return must(true, way.RateRace(ctx, raceOf(1, guest, ada, bob))) })
		s.equal(s.record(ada).Changes, map[string]ladder.Change{"race1": {Before: 1000, After: 1105}})
		s.equal(s.record(bob).Changes, map[string]ladder.Change{"race1": {Before: 1000, After: 895}})
		s.equal(len(s.record(guest).Ratings), 0)

		for n := range keptRaces + 5 {
			must(0, s.RateRace(ctx, raceOf(2+n, ada, bob)))
		}
		races := must(s.RatedRacesOf(ctx, ada, 999))
		s.equal([]int{len(races), races[0].After - races[0].Before, s.record(ada).Ratings[0].Races}, []int{keptRaces, 0, keptRaces + 6})
	})
}

func TestContractASeasonClosesOnceAndFollowsALink(t *testing.T) {
	contract(t, func(s subject) {
		ctx, key := s.t.Context(), ladder.Key{Name: "maze", Season: thisSeason}
		places := []ladder.Place{{Key: key, Player: bob, Rank: 1, Score: 9, Played: 5}, {Key: key, Player: ada, Rank: 2, Provisional: true}}
		for deleted := range player.ID(2 * placesAtOnce) {
			places = append(places, ladder.Place{Key: key, Player: 100 + deleted, Rank: 3})
		}
		s.equal(s.contest(func(way *Store, _ int) bool { return must(way.CloseSeason(ctx, thisSeason, places)) }), 1)
		s.equal(must(s.twin.ClosedSeasons(ctx)), []ladder.Season{thisSeason})
		s.equal(append(s.record(bob).Final, s.record(ada).Final...), places[:2])

		must(0, errors.Join(s.AddRush(ctx, rushOf(ada, 1, 1)), s.AddRush(ctx, rushOf(bob, 2, 2)), s.RateRace(ctx, raceOf(1, ada, bob)),
			s.AddLink(ctx, player.Digest{1}, ada, noon), s.MergePlayer(ctx, player.Digest{1}, bob, player.Player{ID: ada, Name: "ada"})))
		joint := s.record(bob)
		s.equal([]any{joint.Player, len(joint.Rushes), joint.Ratings[0].Points(), len(joint.Final), joint.Final[0].Rank},
			[]any{ada, 2, 1105, 1, 1})

		must(0, s.DeletePlayer(ctx, ada))
		s.equal(s.record(ada), ladder.Record{Player: ada, Changes: map[string]ladder.Change{}})
		s.equal(len(must(s.FinalPlaces(ctx, thisSeason))), 0)
	})
}
