package search

import (
	"context"
	"time"
)

// Payer is whoever caused a search, and has its time counted against a quota. Long is false for the quick lane.
type Payer interface {
	// MaySearch refuses a search that the payer cannot afford.
	MaySearch(long bool) error
	// Searched is told what one took.
	Searched(long bool, took time.Duration)
}

type payerKey struct{}

// WithPayer makes every search under a context, however it is reached, count
// against a payer. An answer from the cache costs nothing.
func WithPayer(ctx context.Context, payer Payer) context.Context {
	return context.WithValue(ctx, payerKey{}, payer)
}

// Unpaid is for a search that serves everyone, whoever happened to ask first.
func Unpaid(ctx context.Context) context.Context { return WithPayer(ctx, free{}) }

type free struct{}

func (free) MaySearch(bool) error         { return nil }
func (free) Searched(bool, time.Duration) {}

func payerOf(ctx context.Context) Payer {
	if payer, ok := ctx.Value(payerKey{}).(Payer); ok {
		return payer
	}
	return free{}
}
