package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// TestTheSevenRules plays random histories on a model of a cluster, the load balancer controller and a load balancer (world_test.go).
func TestTheSevenRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld(t)
		t.Repeat(map[string]func(*rapid.T){
			"join": w.join, "join again": w.join, "leave": w.leave, "add a host": w.addHost, "drop a host": w.dropHost, "move a host": w.moveHost,
			"issue": w.issue, "issue again": w.issue, "end": w.end, "reimport": w.reimport,
			"plan": w.planOnce, "plan again": w.planOnce, "deploy": w.deploy, "deploy again": w.deploy, "wait": w.wait, "settle": w.settle,
		})
		w.settle(t)
	})
}

// checkServedStaysServed is rule 1. It compares what clients got before and after one call of the load balancer controller.
func (w *world) checkServedStaysServed(before map[visit]bool) {
	// A host that has no claim to its certificate loses it when the certificate's team does.
	entitled := maps.Clone(w.entitled)
	after := w.served()
	for v := range before {
		if !after[v] && entitled[v] {
			w.fatalf("rule 1: %s on port %d is not served any more", v.host, v.port)
		}
	}
}

// checkAccepted is rule 2. It is checked on each plan.
func (w *world) checkAccepted(p *Plan) {
	for _, a := range p.Assignments {
		for _, listener := range a.List.Listeners {
			var valid, ended []string
			for _, other := range p.Assignments {
				for _, arn := range other.ARNs {
					switch {
					case !slices.Contains(other.List.Listeners, listener):
					case w.byARN[arn].ended:
						ended = append(ended, arn)
					default:
						valid = append(valid, arn)
					}
				}
			}
			stuck := func(arn string) bool { return slices.Contains(a.ARNs, arn) && len(a.List.Listeners) == 1 }
			if len(valid) > 0 && slices.ContainsFunc(ended, stuck) {
				w.fatalf("rule 2: %v have ended, and stay beside %v", ended, valid)
			}
		}
		for _, arn := range a.ARNs {
			if w.byARN[arn].ended && !slices.Contains(a.List.ARNs, arn) {
				w.fatalf("rule 2: %s has ended, and is written", arn)
			}
		}
	}
}

// checkRoom is rule 3, at rest. That the quota is never exceeded on the way is checked with each call.
func (w *world) checkRoom(p *Plan) {
	used, _ := p.Places()
	if used > w.quota-1 {
		w.fatalf("rule 3: %d of %d places are in use at rest, which leaves none for a replacement", used, w.quota)
	}
}

// checkNoCapture is rule 4. It is checked when a certificate reaches a listener, or changes while it is on one.
func (w *world) checkNoCapture(c *certificate, port int, namesBefore []string) {
	for _, m := range w.members {
		for _, host := range m.hosts {
			newly, since := overlaps(c.names, host) && !overlaps(namesBefore, host), w.plannedFor[visit{m, host, port}]
			if c.untrusted && newly && m.team != c.team && since > 0 && since <= c.admittedAt {
				w.fatalf("rule 4: %s of %s captures %s of %s", c.arn, c.team, host, m.team)
			}
		}
	}
}

// checkBought is rule 5: a certificate that was paid for when it had a place never waits for one at rest, unless others have been attached meanwhile.
func (w *world) checkBought(p *Plan) {
	for _, h := range p.hosts {
		if c := h.Chosen; c != nil && c.Billed && h.crowdedOut && w.byARN[c.ARN].first {
			w.fatalf("rule 5: %s was paid for, and has no place", c.ARN)
		}
	}
}

// checkSettled is rule 6.
func (w *world) checkSettled(rounds int) {
	if rounds > 40 {
		w.fatalf("rule 6: the plans do not stop writing or ordering")
	}
}

// checkHonest is rule 7, at rest: each host's state is what a client finds, and a host that is not served says why.
func (w *world) checkHonest(p *Plan) {
	served := w.served()
	for _, h := range p.hosts {
		m := w.memberOf(h.Owner)
		isServed := !slices.ContainsFunc(h.in.List.Listeners, func(l Listener) bool { return !served[visit{m, h.Name, l.Port}] })
		switch {
		case h.State == Attached && !isServed:
			w.fatalf("rule 7: %s is called attached, and is not served", h.Name)
		case h.State != Attached && (h.Problem == nil || h.Problem.Message == ""):
			w.fatalf("rule 7: %s is not served, and has no reason", h.Name)
		case h.State == Waiting && h.Problem.Severity == reconcileerr.SeverityWaiting && h.Chosen != nil && h.hasChoice() && !h.in.Waits:
			w.fatalf("rule 7: %s waits for ever: %s", h.Name, h.Problem.Message)
		}
	}
}

// settle lets the controllers run until nothing changes, and checks the rules that hold at rest.
func (w *world) settle(t *rapid.T) {
	for round, quiet := 0, 0; quiet < 2; round++ {
		w.checkSettled(round)
		before := w.describe()
		w.planOnce(t)
		w.deploy(t)
		w.see()
		w.now = w.now.Add(settleTime + time.Second)
		if quiet++; w.describe() != before {
			quiet = 0
		}
	}
	p := Make(w.model(), w.now)
	// A certificate can end before it is deployed. If its listener has no other, only its successor helps.
	if !w.lbcFails {
		w.checkRoom(p)
		w.checkBought(p)
		w.checkHonest(p)
	}
}

func (w *world) fatalf(format string, args ...any) {
	require.FailNow(w.t, fmt.Sprintf(format, args...), strings.TrimSpace(w.describe()))
}
