package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"forager/bot"
	"forager/bot/discord"
	"forager/storage"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"
)

// serve runs the bot, first asking for a token if there is none and someone to ask.
func serve(ctx context.Context) error {
	s, err := loadSettings()
	switch {
	case err != nil:
		return err
	case s.token != "":
		return connect(ctx, s)
	case !onTerminal():
		return misusef(noToken)
	}

	switch s.token, err = askToken(ctx); {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil:
		return err
	case s.token == "":
		return play(ctx, nil)
	}
	if err := saveToken(s.token); err != nil {
		fmt.Fprintln(os.Stderr, "forager: the token was not saved, so you will be asked again next time:", err)
	} else {
		s.tokenSaved = true
		fmt.Println("Saved the token in .env.")
	}
	return connect(ctx, s)
}

func connect(ctx context.Context, s settings) (err error) {
	// The live heap is a few megabytes, so the default would collect every
	// two hundred commands. This trades 20 MB, on a busy bot, for a tenth more speed.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(450)
	}
	// The largest campaign file is over 100 MB while it is read, and must not be tripled.
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(176 << 20)
	}

	lock, err := claim(s.db) // before any migration
	if err != nil {
		return err
	}
	defer lock.Close()
	store, err := storage.Open(s.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	debug.FreeOSMemory() // what starting up left behind, which an idle bot would never collect

	log := newLog(s.level)
	client := discord.New(bot.New(store, randomChance(), log), discord.Config{
		Token: s.token, Guild: s.guild, API: s.api, Log: log, Metrics: prometheus.DefaultRegisterer,
		Connected: func(inviteURL string) {
			fmt.Printf("Forager is connected. To add it to a server, open\n%s\n", inviteURL)
		},
	})
	if s.addr != "" {
		server, err := monitor(s.addr, client.Healthy, log)
		if err != nil {
			return err
		}
		defer server.Close()
	}

	log.Info("starting", "version", version(), "db", s.db)
	if err := client.Run(ctx); err != nil {
		return s.classify(err)
	}
	log.Info("stopped")
	return nil
}

// monitor serves /healthz and /metrics until the server is closed.
func monitor(addr string, healthy func() bool, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; stop what is using that address, or change %s", err, addrSetting)
	}

	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", serveMetrics)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !healthy() {
			http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}

	log.Info("serving /healthz and /metrics", "addr", listener.Addr().String())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("no longer serving /healthz and /metrics", "error", err)
		}
	}()
	return server, nil
}

// serveMetrics writes the text format, which every scraper reads. promhttp's other
// formats would add 0.3 MB to the memory of every bot.
func serveMetrics(w http.ResponseWriter, _ *http.Request) {
	families, err := prometheus.DefaultGatherer.Gather()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", string(expfmt.NewFormat(expfmt.TypeTextPlain)))
	for _, family := range families {
		_, _ = expfmt.MetricFamilyToText(w, family) // the scraper has gone
	}
}
