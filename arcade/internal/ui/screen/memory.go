package screen

import (
	"context"

	"ssh-arcade/arcade/internal/quota"
)

// Memory returns a hold on the connection's share of memory, which ends with the screen.
func (c *Context) Memory() *quota.Hold {
	hold := c.Share().Hold()
	context.AfterFunc(c.life, hold.Release)
	return hold
}

// OpenLarge opens a screen that holds a number of bytes, unless that much is refused.
func (c *Context) OpenLarge(bytes int, route Route) {
	hold := c.Share().Hold()
	if err := hold.Set(bytes); err != nil {
		c.Fail(err)
		return
	}
	context.AfterFunc(c.stack.Push(route).life, hold.Release)
}
