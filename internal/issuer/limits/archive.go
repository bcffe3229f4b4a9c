package limits

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
)

// An issuer's status goes with the issuer, and most backups leave it out. So the Ledger keeps a copy for the next issuer of the same name.

const (
	// savePause spaces the copies, so that a burst of purchases makes few writes.
	savePause = 2 * time.Second
	// unbilledMonths is how long the copy of an issuer that has cost nothing outlives its last change.
	unbilledMonths = 1
)

// archived is the copy. Later releases must be able to read it.
type archived struct {
	// UID is the issuer's. While that issuer exists, its status counts and the copy does not.
	UID   types.UID        `json:"uid"`
	Usage []v1alpha1.Usage `json:"usage"`
	Spend v1alpha1.Spend   `json:"spend"`
}

// Open gives an issuer what an earlier one of the same name has spent. It must succeed before the issuer's limits are consulted.
func (l *Ledger) Open(ctx context.Context, by issuer.Issuer) error {
	a := l.accountOf(by)
	if a.isOpenFor(by) {
		return nil
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.opened == by.GetUID() {
		return nil
	}
	if a.opened == "" {
		var stored archived
		value, err := l.Archive.Get(ctx, keyOf(by))
		if err != nil {
			return err
		}
		if json.Unmarshal(value, &stored) == nil && stored.UID != by.GetUID() {
			a.usage, a.spend = stored.Usage, stored.Spend
		}
	}
	status := by.GetStatus()
	if !a.equals(status.Usage, lo.FromPtr(status.Spend)) {
		if err := a.write(ctx, l.kube, by); err != nil {
			return err
		}
	}
	a.opened, a.unsaved = by.GetUID(), len(a.usage)+len(a.spend.Months) > 0
	return nil
}

func (a *account) isOpenFor(by issuer.Issuer) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.opened == by.GetUID()
}

func keyOf(by issuer.Issuer) string { return client.ObjectKeyFromObject(by).String() }

// Start keeps the copies current, until the context ends. It implements manager.Runnable.
func (l *Ledger) Start(ctx context.Context) error {
	report := func(err error) {
		if err != nil {
			log.FromContext(ctx).Error(err, "Cannot keep the copy of an issuer's spend")
		}
	}
	go wait.UntilWithContext(ctx, func(ctx context.Context) { report(l.DeleteOldCopies(ctx, time.Now())) }, window)
	wait.UntilWithContext(ctx, func(ctx context.Context) { report(l.Save(ctx)) }, savePause)

	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), savePause)
	defer cancel()
	report(l.Save(last))
	return nil
}

// Save writes the copies that are out of date.
func (l *Ledger) Save(ctx context.Context) (failures error) {
	for _, key := range l.accounts.Keys() {
		if a, known := l.accounts.Peek(key); known {
			failures = errors.Join(failures, l.save(ctx, key, a))
		}
	}
	return failures
}

func (l *Ledger) save(ctx context.Context, key string, a *account) error {
	a.mu.Lock()
	stored, unsaved := archived{UID: a.opened, Usage: a.usage, Spend: a.spend}, a.unsaved
	a.unsaved = false
	a.mu.Unlock()
	if !unsaved {
		return nil
	}
	value, err := json.Marshal(stored)
	if err == nil {
		err = l.Archive.Put(ctx, key, value)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.unsaved = a.unsaved || err != nil
	return err
}

// DeleteOldCopies deletes the copies that no limit and no report would use any more. If the issuer still exists, its next purchase makes another.
func (l *Ledger) DeleteOldCopies(ctx context.Context, now time.Time) error {
	all, err := l.Archive.All(ctx)
	for key, value := range all {
		var stored archived
		if json.Unmarshal(value, &stored) != nil || len(usage(stored.Usage).current(now)) > 0 {
			continue
		}
		matters := func(month v1alpha1.MonthlySpend) bool {
			return month.EstimatedCents > 0 || month.Month >= Month(monthStart(now, -unbilledMonths))
		}
		if !lo.SomeBy(Months(&stored.Spend, now), matters) {
			err = errors.Join(err, l.Archive.Delete(ctx, key))
		}
	}
	return err
}
