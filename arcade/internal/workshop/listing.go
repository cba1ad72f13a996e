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
	By     player.ID
	Review Review
	// Reason is the admin's, for a level that is Rejected.
	Reason string
}

func (w *Workshop) setPublished(published []Publication) {
	w.published.Set(published)
	w.Relist()
}

// Relist has the lists made again, for when a name has changed or a player has been hidden or shown.
func (w *Workshop) Relist() {
	w.listing.Lock()
	defer w.listing.Unlock()
	clear(w.lists)
}

func (w *Workshop) credited(p Publication) Publication {
	p.Publisher = w.config.Players.Record(p.By).Name
	return p
}

// listed reports whether players may see a level.
func (w *Workshop) listed(p Publication) bool {
	return p.Review == Accepted && !w.config.Players.Hidden(p.By)
}

// Community returns the community's levels of a game, or of all games for nil,
// newest first. All callers share the list, which any change replaces, so it is
// to be asked for at each use and not kept.
func (w *Workshop) Community(game *levels.Game) levels.Pack {
	w.listing.Lock()
	defer w.listing.Unlock()
	list, made := w.lists[game]
	if !made {
		for _, p := range slices.Backward(w.published.Get()) {
			if (game == nil || p.Game == game) && w.listed(p) {
				list = append(list, w.credited(p).Info)
			}
		}
		w.lists[game] = list
	}
	return levels.Pack{Name: CommunityPack, Title: "Community", About: "Made and published by players here.", Levels: list}
}

// PublishedBy returns a player's own levels, listed or not, oldest first.
func (w *Workshop) PublishedBy(publisher player.ID) []Publication {
	var own []Publication
	for _, p := range w.published.Get() {
		if w.config.Players.Get(p.By).ID == publisher {
			own = append(own, w.credited(p))
		}
	}
	return own
}

// Info describes community/N, if it is listed.
func (w *Workshop) Info(number int) (levels.Info, error) {
	p, err := w.Find(number)
	if err != nil || !w.listed(p) {
		return levels.Info{}, notPublished(number)
	}
	return p.Info, nil
}

// Find returns community/N, listed or not, for its publisher or an admin.
func (w *Workshop) Find(number int) (Publication, error) {
	published := w.published.Get()
	i, found := slices.BinarySearchFunc(published, number, func(p Publication, n int) int { return p.ID.Number - n })
	if !found {
		return Publication{}, notPublished(number)
	}
	return w.credited(published[i]), nil
}

func notPublished(number int) error {
	return fmt.Errorf("%w: %s/%d is not published, or has been withdrawn", levels.ErrNotFound, CommunityPack, number)
}
