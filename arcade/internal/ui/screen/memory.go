package screen

import "ssh-arcade/arcade/internal/quota"

// Memory returns a hold on the connection's share of memory, which ends with the screen.
func (c *Context) Memory() *quota.Hold {
	hold := c.Share().Hold()
	c.memory = append(c.memory, hold)
	return hold
}

// OpenLarge opens a screen that holds a number of bytes, unless that much is refused.
func (c *Context) OpenLarge(bytes int, route Route) {
	hold := c.Share().Hold()
	if err := hold.Set(bytes); err != nil {
		c.Fail(err)
		return
	}
	opened := c.stack.Push(route)
	opened.memory = append(opened.memory, hold)
}
