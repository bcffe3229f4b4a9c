package scenarios

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

var (
	firstSeed     = flag.Uint64("campaign.seed", 1, "the first seed of the fault campaign")
	seeds         = flag.Uint64("campaign.seeds", 3, "how many seeds it runs")
	faultsPerSeed = flag.Int("campaign.faults", 20, "how many faults must strike in each")
)

const (
	// pace is the time between two steps. It waits for nothing.
	pace = 150 * time.Millisecond
	// edgeShare says that at one step in so many, a team of the shared load balancers acts too. A team with attachments acts as often.
	edgeShare = 6
	// recovery covers the controller's own waits after an import without an answer, and for an ARN that ACM does not find.
	recovery = 10 * time.Minute
)

// A seed decides what users do and which faults strike, and in which order. It cannot decide what the controller is doing at that moment.
func TestFaultCampaign(t *testing.T) {
	t.Parallel()
	c := ownCluster(t, sandbox.Options{Values: suiteValues})
	chaos := newChaos(c.balancerWorld(t))
	referee := newReferee(chaos.world)

	// The test's own calls to AWS come before any fault, which would strike them too.
	var bySeed [][]*team
	for range *seeds {
		bySeed = append(bySeed, newTeams(c.balancerWorld(t)))
		referee.addBystanders(bySeed[len(bySeed)-1][0])
	}
	teams, edge, outside := slices.Concat(bySeed...), newEdge(c.balancerWorld(t)), newOutside(c.balancerWorld(t))
	// The margin between ACM's first try at a renewal and the end is for the faults.
	saas := newSaaS(edge.neighbour("saas"), control.Lifetime{Lifetime: 5 * time.Minute, ManagedRenewalWindow: 4 * time.Minute})
	mayStillCancel := func() bool { return referee.mayStillCancel(teams) }
	for i, playing := range bySeed {
		random := rand.New(rand.NewPCG(*firstSeed+uint64(i), 0))
		steps, goal := time.NewTicker(pace), chaos.struck()+*faultsPerSeed
		for chaos.struck() < goal && !t.Failed() {
			<-steps.C
			playing[random.IntN(len(playing))].act(random)
			switch random.IntN(edgeShare) {
			case 0:
				edge.act(random)
			case 1:
				outside.act(random)
			}
			chaos.strike(random)
			chaos.relent(mayStillCancel)
			referee.look()
			referee.find(overfull, edge.overfull()...)
		}
		steps.Stop()
	}
	chaos.calm()

	// The verdict is given even if the teams never settle, because it often says why.
	defer func() {
		actions := edge.actions + outside.actions
		for _, team := range teams {
			actions += team.actions
		}
		t.Logf("%d seeds, %d user actions, %d faults: %v", *seeds, actions, chaos.struck(), chaos.counts())
		t.Logf("on the shared load balancers: %v", edge.counts())
		t.Log(referee.verdict(teams, append(edge.outages(), outside.outages()...)))
		if !referee.clean() {
			t.Error(referee.findings)
		}
	}()
	chaos.within(recovery, func(w *world) {
		chaos.relent(mayStillCancel)
		edge.windDown()
		referee.look()
		referee.find(overfull, edge.overfull()...)
		if !referee.clean() {
			return
		}
		for _, team := range teams {
			team.checkSettled(w.Assertions)
		}
		edge.checkSettled(w.Assertions)
		outside.checkSettled(w.Assertions)
		saas.checkOutlived(w.Assertions)
	})
	if referee.clean() {
		// The shared load balancers' turn comes when their controller is stopped, as in every scenario.
		outside.reportsAgree(outside.probes.Targets())
	}
}
