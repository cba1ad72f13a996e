package leaderboard

import (
	"cmp"
	"iter"
	"slices"

	"ssh-arcade/levels"
)

// LevelSet is the levels that standings count. It may gain a level that has no runs yet, and
// changes in no other way. It is asked under the leaderboard's lock.
type LevelSet interface {
	Find(level levels.Key) (levels.Info, bool)
	// All gives each level once.
	All() iter.Seq[levels.Info]
}

// levelList shares a pack's list, since a host may have very many levels.
type levelList struct {
	levels []levels.Info
	byKey  []int32 // indexes of levels
}

// SetOf returns the set of some levels, which must not be changed. One that is listed twice counts once.
func SetOf(list []levels.Info) LevelSet {
	byKey := make([]int32, len(list))
	for i := range byKey {
		byKey[i] = int32(i)
	}
	slices.SortFunc(byKey, func(a, b int32) int { return cmp.Or(cmp.Compare(list[a].Key, list[b].Key), int(a-b)) })
	return levelList{list, slices.CompactFunc(byKey, func(a, b int32) bool { return list[a].Key == list[b].Key })}
}

func (s levelList) Find(level levels.Key) (levels.Info, bool) {
	at, found := slices.BinarySearchFunc(s.byKey, level, func(i int32, level levels.Key) int {
		return cmp.Compare(s.levels[i].Key, level)
	})
	if !found {
		return levels.Info{}, false
	}
	return s.levels[s.byKey[at]], true
}

func (s levelList) All() iter.Seq[levels.Info] {
	return func(yield func(levels.Info) bool) {
		for _, i := range s.byKey {
			if !yield(s.levels[i]) {
				return
			}
		}
	}
}
