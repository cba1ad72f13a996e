// Package host keeps what an admin has made of the arcade: its name, its welcome and its packs.
package host

// Service is safe for concurrent use.
type Service struct{}
