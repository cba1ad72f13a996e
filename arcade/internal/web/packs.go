package web

import (
	"cmp"
	"fmt"
	"strings"

	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// pageLevels is how many a page of a pack has.
const pageLevels = 36

// card is a level in a list.
type card struct {
	levels.Info
	Pictured bool
	// Holder has the Record, if there is one.
	Holder player.Player
	Record string
}

type packCard struct {
	levels.Pack
	Cover card
}

type packView struct {
	levels.Pack
	// Daily is set if its levels go by their dates, and not by their numbers.
	Daily     bool
	Cards     []card
	Pages     []tab
	Standings standingsView
}

func packs(v *visit) (page, error) {
	all := v.Packs(nil)
	return page{
		template: "packs", title: "Levels", json: func(int) any { return v.levelsJSON(all...) },
		prepare: func() any {
			var cards []packCard
			for _, p := range all {
				cards = append(cards, packCard{p, v.card(p.Levels[len(p.Levels)/2])})
			}
			return cards
		},
	}, nil
}

func pack(v *visit) (page, error) {
	p, err := v.Pack(v.ctx, strings.ToLower(v.r.PathValue("pack")))
	if err != nil {
		return page{}, err
	}
	game, isDaily := daily.GameOf(p.Name)
	if isDaily {
		p.Title = "Daily " + game.Title
	}
	pages := max((len(p.Levels)+pageLevels-1)/pageLevels, 1)
	number, err := v.number("page", 1, pages)
	return page{
		template: "pack", title: cmp.Or(p.Title, p.Name), json: func(int) any { return v.levelsJSON(p) },
		prepare: func() any {
			view := packView{Pack: p, Daily: isDaily}
			view.Standings = v.standingsView(leaderboard.OfPack(p.Name), frontPlaces)
			for _, info := range p.Levels[(number-1)*pageLevels : min(number*pageLevels, len(p.Levels))] {
				view.Cards = append(view.Cards, v.card(info))
			}
			for n := 1; n <= pages; n++ {
				if n == 1 || n == pages || max(n-number, number-n) <= 3 {
					view.Pages = append(view.Pages, tab{fmt.Sprint(n), fmt.Sprint("?page=", n), n == number})
				}
			}
			return view
		},
	}, err
}

func (v *visit) card(info levels.Info) card {
	_, withheld := v.Show(v.ctx, info.ID)
	c := card{Info: info, Pictured: withheld == nil}
	for _, record := range v.Top(leaderboard.MainBoard(info), 0, 1) {
		c.Holder, c.Record = v.Player(record.Player), words.Spell(record.Score, info.Game.Metrics[0])
	}
	return c
}

func (v *visit) levelsJSON(packs ...levels.Pack) []report.Level {
	list := []report.Level{}
	for _, p := range packs {
		for _, info := range p.Levels {
			list = append(list, report.LevelOf(v.Client, info))
		}
	}
	return list
}
