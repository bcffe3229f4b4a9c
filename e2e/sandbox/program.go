package sandbox

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox/internal/process"
)

const (
	probeTimeout = 5 * time.Second
	// lessGC trades memory for CPU in the programs around the controller.
	lessGC = "GOGC=250"
)

// Program is a further process for Run.
type Program struct {
	// Name names the process and its log.
	Name string
	Path string
	Args []string
	// Env holds NAME=value pairs. Of the caller's variables only PATH is passed on.
	Env []string
	// Ready is called until it succeeds. With none, Run does not wait.
	Ready func(context.Context) error
}

// Run starts a program in the sandbox's directory. It ends with Kill, with Stop
// or with the caller.
func (s *Sandbox) Run(ctx context.Context, program Program) error {
	return s.run(ctx, program, false)
}

// Kill sends SIGKILL to the named process, if it runs, and waits until it has gone.
func (s *Sandbox) Kill(name string) error { return s.process(name).Kill() }

// runService starts a program that lives as long as the sandbox.
func (s *Sandbox) runService(ctx context.Context, program Program) error {
	return s.run(ctx, program, s.state.Detach)
}

func (s *Sandbox) run(ctx context.Context, program Program, detach bool) error {
	p := s.process(program.Name)
	err := p.Start(process.Command{Path: program.Path, Args: program.Args, Env: append(s.baseEnv(), program.Env...), Detach: detach})
	if err != nil || program.Ready == nil {
		return err
	}
	if err := p.WaitReady(ctx, program.Ready); err != nil {
		return errors.Join(err, p.Kill())
	}
	return nil
}

// baseEnv keeps the user's AWS variables, configuration files and proxies out of the sandbox.
// As a proxy, the simulator leads to its own load balancers, and fails every other call that would leave loopback, before any look-up.
func (s *Sandbox) baseEnv() []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + s.dir, "HTTP_PROXY=" + s.SimulatorURL(), "HTTPS_PROXY=" + s.SimulatorURL()}
}

// FreeAddress returns a loopback host and port that is free for TCP and for UDP.
func FreeAddress() (string, error) {
	var address string
	err := assignAddresses(&address)
	return address, err
}

// assignAddresses gives each target a different free address. Another process may take one at any time, so call it just
// before the program starts. The ports lie below those that Linux and macOS hand out to connections and to listeners on port 0.
func assignAddresses(targets ...*string) error {
	const firstPort, ports, maxFailures = 12000, 20000, 100
	for failures := 0; len(targets) > 0; {
		tcp, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", firstPort+rand.IntN(ports)))
		if err != nil {
			if failures++; failures == maxFailures {
				return err
			}
			continue
		}
		defer tcp.Close() // Held until all are chosen, so that no port comes up twice.
		if udp, err := net.ListenPacket("udp", tcp.Addr().String()); err == nil {
			_ = udp.Close()
			*targets[0], targets = tcp.Addr().String(), targets[1:]
		}
	}
	return nil
}

// HTTPReady returns a check for Program.Ready that wants status 200 from url.
func HTTPReady(client *http.Client, url string) func(context.Context) error {
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, probeTimeout)
		defer cancel()
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("GET %s: %s", url, response.Status)
		}
		return nil
	}
}
