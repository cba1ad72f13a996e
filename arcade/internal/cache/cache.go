// Package cache keeps the most recently used values, up to a number of bytes.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// entryBytes is about what an entry takes besides its value.
const entryBytes = 200

// Cache is safe for concurrent use. Its values are shared, and must not be changed.
type Cache[K comparable, V any] struct {
	limit  int
	sizeOf func(V) int

	mu      sync.Mutex
	bytes   int
	entries *simplelru.LRU[K, V]
}

// New returns an empty cache. SizeOf gives the bytes that a value points to.
func New[K comparable, V any](limit int, sizeOf func(V) int) *Cache[K, V] {
	c := &Cache[K, V]{limit: limit, sizeOf: sizeOf}
	evicted := func(_ K, value V) { c.bytes -= entryBytes + sizeOf(value) }
	c.entries, _ = simplelru.NewLRU(math.MaxInt, evicted) // fails only for a size below 1
	return c
}

// Get returns a value, if it is there.
func (c *Cache[K, V]) Get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.entries.Get(key)
}

// Add stores a value, and drops the least recent to make room.
func (c *Cache[K, V]) Add(key K, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, value)
	c.bytes += entryBytes + c.sizeOf(value)
	for c.bytes > c.limit {
		c.entries.RemoveOldest()
	}
}

// Load returns a value, which it has made and stored if it was not there.
func (c *Cache[K, V]) Load(key K, create func() (V, error)) (V, error) {
	if value, found := c.Get(key); found {
		return value, nil
	}
	value, err := create()
	if err == nil {
		c.Add(key, value)
	}
	return value, err
}

// Clear drops every value.
func (c *Cache[K, V]) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Purge()
}
