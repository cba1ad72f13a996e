package relay

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"ssh-arcade/arcade/internal/store/pgtest"
)

// BenchmarkBroadcast finds how often a cluster can beat: in each beat every node
// sends one message, and hears them all. Live play needs 20 beats a second.
func BenchmarkBroadcast(b *testing.B) {
	for _, nodes := range []int{2, 8, 32} {
		for _, size := range []int{500, 10_000, 100_000} {
			b.Run(fmt.Sprintf("nodes=%d/bytes=%d", nodes, size), func(b *testing.B) {
				url, message := pgtest.URL(b), strings.Repeat("x", size)
				senders, heard := make([]*Relay, nodes), make([]<-chan string, nodes)
				for i := range nodes {
					senders[i], heard[i] = open(b, url), listen(b, url)
					senders[i].Send(b.Context(), "hello")
				}
				for b.Loop() {
					var sending sync.WaitGroup
					for _, r := range senders {
						sending.Go(func() { r.Send(b.Context(), message) })
					}
					for i := range nodes * nodes {
						next(b, heard[i%nodes])
					}
					sending.Wait()
				}
				beats := float64(b.N) / b.Elapsed().Seconds()
				b.ReportMetric(beats, "beats/s")
				b.ReportMetric(beats*float64(nodes*size)/1e6, "MB-sent/s")
			})
		}
	}
}
