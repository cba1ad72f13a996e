package backend

import "ssh-arcade/levels"

// ParProved reports whether a level has a Par that no route can beat.
func (c *Client) ParProved(level levels.Info) bool { return c.s.Pars.Proved(level) }
