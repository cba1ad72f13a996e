// Package rush runs rushes: three minutes of fresh levels, each a little harder.
package rush

import (
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/levels"
)

// Service holds the rushes that are under way.
type Service struct{}

// SealOf returns the seal of a level that is in a rush.
func (*Service) SealOf(levels.Key) (fairplay.Seal, bool) { return fairplay.Seal{}, false }

// OpenSeals returns the seals of the levels that are in rushes.
func (*Service) OpenSeals() []fairplay.Seal { return nil }
