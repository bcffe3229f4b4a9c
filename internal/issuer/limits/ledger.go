// Package limits keeps an issuer within its limits, and estimates its spend. Both are kept in the issuer's status, and in a copy
// that outlives the issuer. A cost counts towards the daily limits before the call to AWS. A bill counts once ACM has issued.
package limits

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/archive"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// Ledger counts what each issuer has spent. It is safe for concurrent use.
type Ledger struct {
	Prices pricing.Prices
	// Archive has a copy of each issuer's usage and spend.
	Archive *archive.Archive
	kube    client.Client

	mu sync.Mutex
	// accounts has each issuer's usage, by namespace and name, as it was last written, which the cache may not show yet.
	accounts *expirable.LRU[string, *account]
}

type account struct {
	// writing is held while the issuer's status is written. mu guards the fields, and is free meanwhile, since every reconcile needs it.
	writing, mu sync.Mutex
	// queued are the changes that wait for the next write.
	queued   []*change
	usage    usage
	spend    v1alpha1.Spend
	reserved map[types.UID]reservation
	// opened is the UID of the issuer that has been given this account. unsaved is set while the Archive lacks a change.
	opened  types.UID
	unsaved bool
	// inherited says, by namespace, when an earlier process last spent. It never changes.
	inherited map[string]time.Time
}

// NewLedger returns a Ledger that writes with this client.
func NewLedger(kube client.Client, prices pricing.Prices) *Ledger {
	return &Ledger{Prices: prices, kube: kube, accounts: expirable.NewLRU[string, *account](0, nil, window)}
}

// Spend counts a cost against the issuer. If the cost would exceed a limit, Spend
// counts nothing and returns an error that names the limit.
func (l *Ledger) Spend(ctx context.Context, by issuer.Issuer, namespace string, cost Cost, now time.Time) error {
	return l.change(ctx, by, func(next *account) error {
		current := next.usage.current(now)
		if err := current.check(by, namespace, cost); err != nil {
			return err
		}
		next.usage = current
		next.add(namespace, cost, now)
		return nil
	})
}

// Refund takes back the cost that was counted at spentAt. Use it only for a call that certainly had no effect.
func (l *Ledger) Refund(ctx context.Context, by issuer.Issuer, namespace string, cost Cost, spentAt time.Time) error {
	return l.change(ctx, by, func(next *account) error {
		next.add(namespace, Cost{BilledNames: -cost.BilledNames, Certificates: -cost.Certificates, YearlyQuota: -cost.YearlyQuota}, spentAt)
		return nil
	})
}

// RefundUnissued takes back the billed names of a request that failed or was cancelled. The request still counts
// as a new certificate, as it does towards ACM's yearly quota.
func (l *Ledger) RefundUnissued(ctx context.Context, by issuer.Issuer, namespace string, names int32, requestedAt time.Time) error {
	return l.change(ctx, by, func(next *account) error {
		next.usage = next.usage.minusNames(namespace, names, requestedAt)
		return nil
	})
}

// Count adds a bill to the issuer's spend, unless it is there already. A bill from before the issuer existed is not the issuer's.
func (l *Ledger) Count(ctx context.Context, by issuer.Issuer, bill Bill, now time.Time) error {
	if !bill.Witnessed && bill.IssuedAt.Before(by.GetCreationTimestamp().Time) {
		return nil
	}
	return client.IgnoreNotFound(l.change(ctx, by, func(next *account) error {
		if !isCounted(next.spend, bill) {
			next.spend = withBill(next.spend, bill, now)
		}
		return nil
	}))
}

// PurchasesSince returns how many certificates the issuer has bought for a Secret after a time. Renewals do not count.
func (l *Ledger) PurchasesSince(by issuer.Issuer, secret client.ObjectKey, since time.Time) int {
	a := l.accountOf(by)
	a.mu.Lock()
	defer a.mu.Unlock()
	return purchasesSince(a.spend, secret, since)
}

func (a *account) add(namespace string, cost Cost, at time.Time) {
	a.usage = a.usage.plus(namespace, cost, at)
	if cost.YearlyQuota != 0 {
		a.spend = withEntry(a.spend, v1alpha1.MonthlySpend{Month: Month(at), Namespace: namespace, NewCertificates: cost.YearlyQuota}, at)
	}
}

// SpentBeforeStart returns when an earlier process last spent for a namespace, or the
// zero time. That process may have died during the AWS call.
func (l *Ledger) SpentBeforeStart(by issuer.Issuer, namespace string) time.Time {
	return l.accountOf(by).inherited[namespace]
}

// change is one call's change to an account. done and err are guarded by the account's writing.
type change struct {
	// apply must change nothing if it fails.
	apply func(*account) error
	done  bool
	err   error
}

// change stores what apply makes of a copy of the issuer's usage and spend. The changes that arrive during one write share the next.
func (l *Ledger) change(ctx context.Context, by issuer.Issuer, apply func(*account) error) error {
	if err := l.Open(ctx, by); err != nil {
		return err
	}
	a, own := l.accountOf(by), &change{apply: apply}
	a.mu.Lock()
	a.queued = append(a.queued, own)
	a.mu.Unlock()

	a.writing.Lock()
	defer a.writing.Unlock()
	if !own.done {
		a.commit(ctx, l.kube, by)
	}
	return own.err
}

// commit applies the queued changes, and writes the result. The caller holds writing.
func (a *account) commit(ctx context.Context, kube client.Client, by issuer.Issuer) {
	a.mu.Lock()
	changes, next := a.queued, &account{usage: a.usage, spend: a.spend}
	a.queued = nil
	for _, c := range changes {
		c.done, c.err = true, c.apply(next)
	}
	unchanged := next.equals(a.usage, a.spend)
	a.mu.Unlock()
	if unchanged {
		return
	}
	if err := next.write(ctx, kube, by); err != nil {
		for _, c := range changes {
			c.err = err
		}
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.usage, a.spend, a.unsaved = next.usage, next.spend, true
}

func (a *account) equals(usage []v1alpha1.Usage, spend v1alpha1.Spend) bool {
	return slices.Equal(a.usage, usage) && slices.Equal(a.spend.Months, spend.Months) && slices.Equal(a.spend.RecentBills, spend.RecentBills)
}

func (a *account) write(ctx context.Context, kube client.Client, by issuer.Issuer) error {
	// Neither field has omitempty: a merge patch would keep a list that has become empty.
	encoded, err := json.Marshal(struct {
		Usage []v1alpha1.Usage `json:"usage"`
		Spend v1alpha1.Spend   `json:"spend"`
	}{a.usage, a.spend})
	if err != nil {
		return err
	}
	return issuer.PatchStatus(ctx, kube, by, encoded)
}

func (l *Ledger) accountOf(by issuer.Issuer) *account {
	l.mu.Lock()
	defer l.mu.Unlock()
	a, known := l.accounts.Get(keyOf(by))
	if !known {
		a = &account{usage: by.GetStatus().Usage, reserved: map[types.UID]reservation{}, inherited: map[string]time.Time{}}
		if spend := by.GetStatus().Spend; spend != nil {
			a.spend = *spend
		}
		for _, entry := range a.usage {
			a.inherited[entry.Namespace] = entry.Time.Time
		}
	}
	l.accounts.Add(keyOf(by), a)
	return a
}
