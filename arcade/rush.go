package arcade

import "ssh-arcade/arcade/internal/rush"

func (a *Arcade) openRushes() { a.services.Rush = new(rush.Service) }
