package cache

import (
	"strings"
	"testing"
)

func TestTheLeastRecentGoWhenTheBytesAreUsedUp(t *testing.T) {
	c := New[int](3*(entryBytes+1000), func(value string) int { return len(value) })
	made := 0
	load := func(key, size int) {
		_, _ = c.Load(key, func() (string, error) { made++; return strings.Repeat("x", size), nil })
	}
	for _, key := range []int{1, 2, 3, 1, 4} {
		load(key, 1000)
	}
	_, kept := c.Get(1)
	if _, dropped := c.Get(2); !kept || dropped || made != 4 {
		t.Errorf("has 1: %v; has 2: %v; made %d", kept, dropped, made)
	}
	load(5, 1<<20)
	if _, found := c.Get(5); found || c.bytes != 0 {
		t.Errorf("a value over the limit is kept: %v, with %d bytes", found, c.bytes)
	}
}
