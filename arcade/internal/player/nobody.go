package player

// Nobody returns the visit of someone who only looks on. It is no player, has no name, and is never left.
func (d *Directory) Nobody() *Visit {
	return &Visit{directory: d, first: &account{Record: Record{Player: Player{Guest: true}}}}
}
