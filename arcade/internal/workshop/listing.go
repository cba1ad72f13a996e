package workshop

import (
	"fmt"
	"slices"

	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/levels"
)

// Publication is a level in the community pack. Its publisher's name is looked
// up when it is shown, so that it follows a rename.
type Publication struct {
	levels.Info
	By player.ID
}

func (w *Workshop) snapshot() []Publication {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.published
}

func (w *Workshop) setPublished(published []Publication) {
	w.mu.Lock()
	w.published = published
	w.mu.Unlock()
	w.Relist()
}

// Relist has the lists made again, for when a name has changed.
func (w *Workshop) Relist() {
	w.listing.Lock()
	defer w.listing.Unlock()
	clear(w.lists)
}

func (w *Workshop) credited(p Publication) levels.Info {
	p.Publisher = w.config.Players.Get(p.By).Name
	return p.Info
}

// Community returns the community's levels of a game, or of all games for nil,
// newest first. All callers share the list, which any change replaces, so it is
// to be asked for at each use and not kept.
func (w *Workshop) Community(game *levels.Game) levels.Pack {
	w.listing.Lock()
	defer w.listing.Unlock()
	list, made := w.lists[game]
	if !made {
		for _, p := range slices.Backward(w.snapshot()) {
			if game == nil || p.Game == game {
				list = append(list, w.credited(p))
			}
		}
		w.lists[game] = list
	}
	return levels.Pack{Name: CommunityPack, Title: "Community", About: "Made and published by players here.", Levels: list}
}

// PublishedBy returns a player's own levels, oldest first.
func (w *Workshop) PublishedBy(publisher player.ID) []levels.Info {
	var own []levels.Info
	for _, p := range w.snapshot() {
		if w.config.Players.Get(p.By).ID == publisher {
			own = append(own, w.credited(p))
		}
	}
	return own
}

// Info describes community/N.
func (w *Workshop) Info(number int) (levels.Info, error) {
	published := w.snapshot()
	i, found := slices.BinarySearchFunc(published, number, func(p Publication, n int) int { return p.ID.Number - n })
	if !found {
		return levels.Info{}, fmt.Errorf("%w: %s/%d was never published, or has been withdrawn", levels.ErrNotFound, CommunityPack, number)
	}
	return w.credited(published[i]), nil
}
