package discord

import (
	"net/http"

	"forager/bot"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// An outcome is how an interaction ended.
type outcome string

const (
	answered    outcome = "answered"
	suggested   outcome = "suggested"
	refused     outcome = "refused"
	failed      outcome = "failed"
	tooBusy     outcome = "busy"
	dropped     outcome = "repeat"
	undelivered outcome = "undelivered"
)

func outcomeOf(reply bot.Reply) outcome {
	switch reply.Tone {
	case bot.Refusal:
		return refused
	case bot.Fault:
		return failed
	default:
		return answered
	}
}

type metrics struct {
	outcomes    map[outcome]prometheus.Counter
	seconds     prometheus.Histogram
	deferrals   prometheus.Counter
	connections *prometheus.CounterVec
	callErrors  *prometheus.CounterVec
}

func newMetrics(registry prometheus.Registerer, c *Client) *metrics {
	with := promauto.With(registry)
	counters := func(name, help, label string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	gauge := func(name, help string, value func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}

	gauge("forager_interactions_in_flight", "Interactions being worked on or answered.", c.admission.inFlight)
	gauge("forager_gateway_shards", "Shards that should be connected.", func() int { return int(c.shards.Load()) })
	gauge("forager_gateway_shards_up", "Shards that are connected.", func() int { return int(c.shardsUp.Load()) })
	m := &metrics{
		outcomes: map[outcome]prometheus.Counter{},
		seconds: with.NewHistogram(prometheus.HistogramOpts{
			Name:    "forager_interaction_seconds",
			Help:    "Time from an interaction's arrival until Discord has its answer.",
			Buckets: []float64{.001, .003, .01, .03, .1, .3, 1, 3, 10},
		}),
		deferrals:   with.NewCounter(prometheus.CounterOpts{Name: "forager_deferrals_total", Help: "Answers that were deferred."}),
		connections: counters("forager_gateway_connections_total", "Attempts to connect to the gateway, by login or resume.", "kind"),
		callErrors:  counters("forager_discord_errors_total", "Failed calls to Discord's HTTP API.", "cause"),
	}
	interactions := counters("forager_interactions_total", "Interactions, by how they ended.", "outcome")
	for _, o := range []outcome{answered, suggested, refused, failed, tooBusy, dropped, undelivered} {
		m.outcomes[o] = interactions.WithLabelValues(string(o))
	}
	return m
}

// callFailed counts a call by its HTTP status, which is 0 if it had no answer.
func (m *metrics) callFailed(status int) {
	cause := "refused"
	switch {
	case status == 0:
		cause = "network"
	case status == http.StatusTooManyRequests:
		cause = "rate_limit"
	case status >= http.StatusInternalServerError:
		cause = "server"
	}
	m.callErrors.WithLabelValues(cause).Inc()
}
