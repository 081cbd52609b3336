// Logsink serves the ClassifyLog function as a plain HTTP server, at / on PORT
// (8080 by default). It listens on 127.0.0.1 unless HOST or K_SERVICE is set.
//
// Standard output holds only JSON lines. See docs/function.md for the rest.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/logclassify/logclassify/internal/sink"
)

// shutdownTimeout is within the ten seconds that Cloud Run allows after SIGTERM.
const shutdownTimeout = 8 * time.Second

func main() { os.Exit(run(sink.Options{})) }

func run(opts sink.Options) (status int) {
	if len(os.Args) > 1 {
		fmt.Fprintln(os.Stderr, "logsink takes no arguments. It reads PORT, HOST, LOGCLASSIFY_WEBHOOK_URL, LOGCLASSIFY_BUCKET, LOGCLASSIFY_RULES and LOGCLASSIFY_LOG_VIEWS.")
		return 2
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := serve(ctx, opts); err != nil {
		fmt.Fprintln(os.Stderr, "logsink:", err)
		return 1
	}
	return 0
}

// serve runs until ctx ends. Messages that are then still waiting are handed
// back to Pub/Sub, and alerts that are on their way get time to go out.
func serve(ctx context.Context, opts sink.Options) error {
	handler, err := sink.FromEnv(os.Stdout, os.Getenv, opts)
	if err != nil {
		return err
	}
	defer handler.Close()
	listener, err := net.Listen("tcp", address(os.Getenv))
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "logsink: listening on http://%s/\n", listener.Addr())
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute, BaseContext: func(net.Listener) context.Context { return ctx }}
	failure := make(chan error, 1)
	go func() { failure <- server.Serve(listener) }()
	select {
	case err := <-failure:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func address(getenv func(string) string) string {
	host := getenv("HOST")
	if host == "" && getenv("K_SERVICE") == "" {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, cmp.Or(getenv("PORT"), "8080"))
}
