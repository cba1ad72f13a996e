// Package contest runs contests: sealed levels, a span of time, and standings.
package contest

import (
	"ssh-arcade/arcade/internal/fairplay"
	"ssh-arcade/levels"
)

// Service is safe for concurrent use.
type Service struct{}

// SealOf returns the seal of a contest's level.
func (*Service) SealOf(levels.Key) (fairplay.Seal, bool) { return fairplay.Seal{}, false }

// OpenSeals returns the seals of the contests that have not ended.
func (*Service) OpenSeals() []fairplay.Seal { return nil }
