package arcade

import (
	"fmt"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"ssh-arcade/arcade/internal/server"
)

// Monitor serves /metrics, for Prometheus, and /healthz, which fails while saving is delayed.
func (a *Arcade) Monitor() http.Handler {
	s, registry := a.services, prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, value func() int) {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "arcade", Name: name, Help: help},
			func() float64 { return float64(value()) }))
	}
	counter := func(name, help string, labels prometheus.Labels, value func() int) {
		registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Namespace: "arcade", Name: name, Help: help, ConstLabels: labels},
			func() float64 { return float64(value()) }))
	}
	for _, outcome := range server.Outcomes() {
		counter("connections_total", "Connections, by what became of them.", prometheus.Labels{"outcome": string(outcome)},
			func() int { return a.traffic.Total(outcome) })
	}
	counter("runs_stored_total", "Runs that this node has stored.", nil, s.Play.RunsStored)
	counter("panics_total", "Sessions ended by a fault of the arcade's.", nil, func() int { return int(a.panics.Load()) })
	gauge("connections", "Open connections.", a.traffic.Open)
	gauge("players_online", "Players at the screens, on all nodes.", func() int { return s.Presence.Lobby().Get().Online })
	gauge("race_rooms", "Race rooms.", s.Races.Count)
	gauge("runs_waiting", "Runs that are not stored yet.", s.Play.Backlog)
	gauge("held_bytes", "Memory that connections hold beyond their free share.", s.Machine.Held)
	gauge("saving_delayed", "1 while the store fails.", func() int {
		if a.savingDelayed() {
			return 1
		}
		return 0
	})

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if a.savingDelayed() {
			http.Error(w, "saving is delayed", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

func (a *Arcade) savingDelayed() bool {
	return a.services.Outbox.Delayed() || a.databaseAway.Load()
}
