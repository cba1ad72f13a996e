package arcade

import (
	"ssh-arcade/arcade/internal/cluster"
	"ssh-arcade/arcade/internal/store/relay"
)

// joinCluster shares races and presence with the other nodes of a database.
func (a *Arcade) joinCluster(url string) error {
	database, err := relay.New(url, a.log)
	if err != nil {
		return err
	}
	b := a.services
	node := cluster.Join(cluster.Config{
		Now: b.Now, Relay: database, Arbiter: database, Hub: b.Presence, Rooms: b.Races, Players: b.Players,
	})
	a.closers = append(a.closers, func() error { node.Close(); database.Close(); return nil })
	return nil
}
