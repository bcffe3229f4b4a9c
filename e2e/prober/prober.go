// Package prober makes verified TLS handshakes over and over, and records every
// period in which a host that had been served was not.
package prober

import (
	"context"
	"crypto/x509"
	"fmt"
	"slices"
	"sync"
	"time"
)

// Target is a host at one listener.
type Target struct {
	// Name tells targets apart, in Forget and in outages.
	Name string
	// Host is sent by SNI, and the certificate must be valid for it.
	Host string
	// Roots are nil for a target that gets a plain HTTP request instead of a handshake.
	Roots *x509.CertPool
	// Locate returns the listener's address. It is called at first, and again after each failure.
	Locate func(context.Context) (string, error)
}

// Outage is a run of failed handshakes that followed a good one.
type Outage struct {
	Target string
	// Start is the time of the first failure. End is the time of the next good handshake, or zero if none came.
	Start, End time.Time
	Failures   int
	// Err is the first failure.
	Err error
}

func (o Outage) String() string {
	length := "and was not served again"
	if !o.End.IsZero() {
		length = "for " + o.End.Sub(o.Start).Round(time.Millisecond).String()
	}
	return fmt.Sprintf("%s failed at %s %s (failed handshakes: %d): %v", o.Target, o.Start.Format("15:04:05.000"), length, o.Failures, o.Err)
}

// Prober probes its targets until Stop. It is safe for concurrent use.
type Prober struct {
	stop func()

	// mu is held for a whole round, so no handshake is under way once Forget has returned.
	mu      sync.Mutex
	probes  []*probe
	outages []*Outage
}

type probe struct {
	Target
	address string
	// served is set by the first good handshake. Failures before it are no outage.
	served bool
	// outage is the one that is going on, or nil.
	outage *Outage
}

// Start returns a prober with no targets, which makes a round of handshakes at every interval.
func Start(interval time.Duration) *Prober {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	p := &Prober{stop: func() { cancel(); running.Wait() }}
	running.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(interval):
				p.Round()
			}
		}
	})
	return p
}

// Watch adds a target, unless one has its name, and probes it at once. It returns the failure of that handshake, if any.
func (p *Prober) Watch(target Target) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	index := slices.IndexFunc(p.probes, func(known *probe) bool { return known.Name == target.Name })
	if index < 0 {
		index, p.probes = len(p.probes), append(p.probes, &probe{Target: target})
	}
	return p.check(p.probes[index])
}

// Forget ends the probing of a target that is about to go on purpose, and reports whether there was one.
// Its outages so far stay on record.
func (p *Prober) Forget(name string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := len(p.probes)
	p.probes = slices.DeleteFunc(p.probes, func(known *probe) bool { return known.Name == name })
	return len(p.probes) < before
}

// Round makes one handshake for each target, and returns when all are done. A caller that makes a round
// after every change to a listener finds outages that are shorter than the interval.
func (p *Prober) Round() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, probe := range p.probes {
		_ = p.check(probe) // An outage is on record.
	}
}

// Outages returns all outages so far, oldest first.
func (p *Prober) Outages() []Outage {
	p.mu.Lock()
	defer p.mu.Unlock()
	var all []Outage
	for _, outage := range p.outages {
		all = append(all, *outage)
	}
	return all
}

// Stop makes a last round and returns all outages.
func (p *Prober) Stop() []Outage {
	p.stop()
	p.Round()
	return p.Outages()
}

func (p *Prober) check(probe *probe) error {
	err := probe.handshake(context.Background())
	switch {
	case err == nil:
		if probe.outage != nil {
			probe.outage.End = time.Now()
		}
		probe.served, probe.outage = true, nil
	case probe.outage != nil:
		probe.outage.Failures++
	case probe.served:
		probe.outage = &Outage{Target: probe.Name, Start: time.Now(), Failures: 1, Err: err}
		p.outages = append(p.outages, probe.outage)
	}
	return err
}

func (p *probe) handshake(ctx context.Context) (err error) {
	if p.address == "" {
		p.address, err = p.Locate(ctx)
	}
	if err == nil && p.Roots == nil {
		err = get(ctx, p.address)
	} else if err == nil {
		_, err = Handshake(ctx, p.address, p.Host, p.Roots)
	}
	if err != nil {
		p.address = ""
	}
	return err
}
