package web

import (
	"errors"
	"fmt"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/arcade/internal/daily"
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/report"
	"ssh-arcade/arcade/internal/web/picture"
	"ssh-arcade/arcade/internal/words"
	"ssh-arcade/games"
	"ssh-arcade/leaderboard"
	"ssh-arcade/levels"
)

// entryRow is an entry on a level's board.
type entryRow struct {
	leaderboard.Entry
	Who           player.Player
	First, Second string
	Medal         levels.Medal
	BeatsPar      bool
	Path          string
}

func (v *visit) entryRows(info levels.Info, board leaderboard.Board, limit int) (rows []entryRow) {
	for _, entry := range v.Top(board, 0, limit) {
		rows = append(rows, v.entryRow(info, board.By, entry))
	}
	return rows
}

func (v *visit) entryRow(info levels.Info, by games.Metric, entry leaderboard.Entry) entryRow {
	columns := words.Columns(info.Game)
	if by == columns[1] {
		columns[0], columns[1] = columns[1], columns[0]
	}
	return entryRow{
		Entry: entry, Who: v.Player(entry.Player), BeatsPar: v.BeatsPar(info, entry),
		First: words.Spell(entry.Score, columns[0]), Second: words.Spell(entry.Score, columns[1]),
		Medal: info.Medals.Earned(entry.Score.Time), Path: runPath(backend.RunLink{Level: info.ID, Run: entry.ID}),
	}
}

type levelView struct {
	levels.Info
	Kind levels.Kind
	// Withheld says why there is no picture, and no replay.
	Withheld error
	// Listed is the page that lists the level, if one does.
	Listed  string
	Times   []medalRow
	Boards  []tab
	Players int
	Entries []entryRow
}

func (v *visit) levelID() (levels.ID, error) {
	return levels.ParseID(v.r.PathValue("pack") + "/" + v.r.PathValue("number"))
}

func level(v *visit) (page, error) {
	id, err := v.levelID()
	if err != nil {
		return page{}, err
	}
	info, err := v.Info(v.ctx, id)
	if errors.Is(err, backend.ErrUnopened) { // its boards are empty
		game, _ := daily.GameOf(id.Pack)
		info, err = levels.Info{ID: id, Game: game}, nil
	}
	if err != nil {
		return page{}, err
	}
	assisted, err := v.flag("assisted")
	board, noBoard := backend.BoardOf(info, games.Metric(v.query("by")), assisted)
	if noBoard != nil {
		err = badRequest(fmt.Errorf("%s is not ranked by %s; try by=%s", id, board.By, info.Game.Metrics[0]))
	}
	return page{
		template: "level", title: id.String(),
		json:    func(limit int) any { return report.TopOf(v.Client, info, board, limit) },
		prepare: func() any { return v.levelView(info, board) },
	}, err
}

func (v *visit) levelView(info levels.Info, board leaderboard.Board) levelView {
	shown, withheld := v.Show(v.ctx, info.ID)
	view := levelView{
		Info: info, Kind: shown.Kind(), Withheld: withheld,
		Players: v.BoardSize(board), Entries: v.entryRows(info, board, pageRows),
	}
	if _, err := v.Pack(v.ctx, info.ID.Pack); err == nil {
		view.Listed = "/levels/" + info.ID.Pack
	} else if c, found := v.ContestOf(info); found {
		view.Listed = "/contests/" + c.Name
	}
	view.Par, view.ParProved = v.Par(info), v.ParProved(info)
	for medal := levels.AuthorMedal; medal >= levels.Bronze && info.Medals.Exist(); medal-- {
		view.Times = append(view.Times, medalRow{medal, fmt.Sprintf("%.1f s", info.Medals[medal].Seconds())})
	}
	for _, by := range info.Game.Metrics {
		current := by == board.By && !board.Assisted
		view.Boards = append(view.Boards, tab{"By " + string(by), "?by=" + string(by), current})
	}
	view.Boards = append(view.Boards, tab{"Assisted", "?assisted&by=" + string(board.By), board.Assisted})
	return view
}

// runView is a run that may be shown.
type runView struct {
	entryRow
	Level levels.Level
	Link  backend.RunLink
	Log   games.Log
	// TooLong is set if it has no film.
	TooLong error
}

func (v *visit) findRun() (runView, error) {
	link, err := backend.ParseRunLink(v.r.PathValue("id"))
	if err != nil {
		return runView{}, err
	}
	shown, entry, err := v.Run(v.ctx, link)
	if err != nil {
		return runView{}, err
	}
	log, err := v.Moves(v.ctx, shown, entry)
	return runView{
		entryRow: v.entryRow(shown.Info, shown.Game.Metrics[0], entry), Level: shown, Log: log,
		Link: backend.RunLink{Level: shown.ID, Run: entry.ID}, TooLong: picture.Fits(shown.Info, len(log)),
	}, err
}

func run(v *visit) (page, error) {
	r, err := v.findRun()
	if err != nil {
		return page{}, err
	}
	if r.Link.String() != v.r.PathValue("id") {
		return page{moved: r.Path}, nil
	}
	return page{
		template: "run", title: fmt.Sprintf("%s on %s: %s", r.Who.Name, r.Level.ID, r.First),
		view: func() any { return r },
		json: func(int) any {
			return struct {
				Level string `json:"level"`
				report.Entry
				Assisted bool   `json:"assisted"`
				Route    string `json:"route"`
			}{r.Level.ID.String(), report.EntryOf(v.Client, r.Level.Info, r.Entry), r.Assisted, r.Log.Route()}
		},
	}, nil
}
