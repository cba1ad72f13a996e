// Package moderation keeps who may come in, who may publish, and who is hidden.
package moderation

// Service is safe for concurrent use.
type Service struct{}
