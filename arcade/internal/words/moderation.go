package words

import (
	"ssh-arcade/arcade/internal/player"
	"ssh-arcade/arcade/internal/workshop"
)

// SavedButHidden is what a hidden player is told in place of a rank.
const SavedButHidden = "It is saved, but an admin has hidden you from the boards."

// Unlisted says why others cannot see a player's level, to follow "it is". It is empty if they can.
func Unlisted(p workshop.Publication, publisher player.Player) string {
	switch {
	case p.Review == workshop.Waiting:
		return "waiting for an admin's approval"
	case p.Review == workshop.Rejected && p.Reason != "":
		return "rejected: " + p.Reason
	case p.Review == workshop.Rejected:
		return "rejected"
	case publisher.Hidden:
		return "hidden, since an admin has hidden you"
	default:
		return ""
	}
}

// ReviewState is Unlisted in one word: published, waiting, rejected or hidden.
func ReviewState(p workshop.Publication, publisher player.Player) string {
	switch {
	case p.Review != workshop.Accepted:
		return string(p.Review)
	case publisher.Hidden:
		return "hidden"
	default:
		return "published"
	}
}
