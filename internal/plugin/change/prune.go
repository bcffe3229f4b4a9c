package change

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/account"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

// Dead says which cluster is gone.
type Dead struct {
	ClusterName string
	// Claims are the IDs of installs whose claims count as stale. AllClaims means every install outside the current cluster.
	Claims    []string
	AllClaims bool
}

// Prune deletes what a cluster that is gone has left in ACM.
type Prune struct {
	Dead
	Account account.Account
	// Cluster is the current cluster, whose certificates are kept. It is nil with --no-cluster.
	Cluster *cluster.Cluster
}

// Plan implements Job.
func (p Prune) Plan(ctx context.Context) (*Plan, error) {
	decide, err := p.judge(ctx)
	if err != nil {
		return nil, err
	}
	plan := newPlan(p.Account)
	return plan, p.Account.Scan(ctx, func(summary *cloud.Summary, tags ownership.Tags) error {
		if !p.install().Concerns(tags) {
			return nil
		}
		item, err := decide(ctx, summary, tags)
		plan.Items = append(plan.Items, item)
		return err
	})
}

// Apply implements Job.
func (p Prune) Apply(ctx context.Context, plan *Plan) error {
	decide, err := p.judge(ctx)
	if err == nil {
		apply(ctx, p.Account, plan, decide, func(item Item) error { return p.Account.ACM.Delete(ctx, item.ARN) }, Deleted)
	}
	return err
}

func (p Prune) judge(ctx context.Context) (judge, error) {
	current, err := readCurrent(ctx, p.Cluster)
	if err != nil {
		return nil, err
	}
	if index := slices.IndexFunc(p.Claims, current.installs.Has); index >= 0 {
		return nil, fmt.Errorf("the install %s runs in the current cluster, so its claims are not dead; leave it out", p.Claims[index])
	}
	return func(ctx context.Context, summary *cloud.Summary, tags ownership.Tags) (Item, error) {
		if user, err := current.userOf(ctx, summary.ARN); user != "" || err != nil {
			return newItem(summary, tags).is(Keep, "The "+user+" has its ARN. If nothing uses it there any more, remove the ARN first."), err
		}
		facts, err := current.facts(ctx, summary, tags)
		return newItem(summary, tags).is(p.verdict(tags, facts, current.installs, time.Now())), err
	}, nil
}

// install returns an install of the dead cluster that has no claims. No real ID is as short as "prune".
func (d Dead) install() ownership.Install {
	return ownership.Install{ClusterName: d.ClusterName, ID: "prune"}
}

// verdict applies the garbage collector's rules step by step until they give a final
// answer. It ignores the dead claims and skips the waits.
func (d Dead) verdict(tags ownership.Tags, facts ownership.Facts, current cluster.Installs, now time.Time) (Outcome, string) {
	tags = maps.Clone(tags)
	for key := range tags {
		switch id, isClaim := strings.CutPrefix(key, ownership.ClaimTagPrefix); {
		case isClaim && current.Has(id):
			return Keep, "The current cluster claims it, and looks after it."
		case isClaim && (d.AllClaims || slices.Contains(d.Claims, id)):
			delete(tags, key)
		}
	}
	if facts.Awaited || facts.Named {
		return Keep, "The current cluster wants it."
	}
	install := d.install()
	for {
		switch verdict := install.Judge(tags, facts, now); verdict.Step {
		case ownership.Retag:
			verdict.ApplyTo(tags)
		case ownership.Wait:
			now = verdict.Until
		case ownership.Claimed:
			return Keep, fmt.Sprintf("It is claimed until %s. If that install is gone, pass --dead-claims=%s.",
				verdict.Until.UTC().Format(time.DateOnly), strings.Join(slices.Sorted(slices.Values(install.Peers(tags, now))), ","))
		case ownership.InUse:
			return Keep, "Something in AWS uses it. Detach it first."
		case ownership.Delete:
			return Delete, "Nothing claims, wants or uses it."
		default:
			return Keep, "It is adopted, or its deletion policy is Retain."
		}
	}
}
