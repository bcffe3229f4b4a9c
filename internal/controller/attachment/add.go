package attachment

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// visibilityPause is the time between two attempts with a certificate that Elastic Load Balancing does not see yet.
const visibilityPause = 2 * time.Second

// add puts the certificate in the listener's list. It records that first, so that the certificate is taken off again even if
// the attachment is deleted while the controller is down.
func (l *listenerScope) add(ctx context.Context) error {
	tags, err := l.readOwnTags(ctx)
	if err != nil {
		return err
	}
	if err := l.record(ctx, tags); err != nil {
		return err
	}
	switch err := l.ELB.Add(ctx, l.target.ARN, l.offer.Status.ARN); {
	case cloud.Is(err, cloud.InProgress):
		return reconcileerr.Waiting(reconcileerr.ReasonWaiting, "Waiting until Elastic Load Balancing finds "+l.offer.Status.ARN+".").RetryAfter(visibilityPause)
	case err != nil && reconcileerr.From(err).Severity == reconcileerr.SeverityBlocked:
		return errors.Join(explainFull(err), l.unrecord(ctx, l.offer))
	default:
		return err
	}
}

// recordIfAddedBefore is for a certificate that is in the list already. If an install put it there, this install shares
// the duty to take it off. If a person or another tool did, it stays theirs.
func (l *listenerScope) recordIfAddedBefore(ctx context.Context) error {
	tags, err := l.readOwnTags(ctx)
	if err != nil || !tags.AddedTo(l.target.ARN) && !slices.Contains(acmcert.Listeners(l.offer), l.target.ARN) {
		return err
	}
	return l.record(ctx, tags)
}

// readOwnTags fails unless the certificate's tags name the Secret. It returns none for an existing certificate, which is never tagged.
func (l *listenerScope) readOwnTags(ctx context.Context) (ownership.Tags, error) {
	if acmcert.Existing(l.offer) {
		return nil, nil
	}
	owner, err := l.Planner.Store.Owner(ctx, l.offer)
	if err != nil {
		return nil, err
	}
	tags, err := l.ACM.Tags(ctx, l.offer.Status.ARN)
	if err != nil {
		return nil, err
	}
	return tags, acmcert.CheckOwner(owner, l.offer.Status.ARN, tags)
}

// record annotates the AWSACMCertificate, for the detacher, and tags the certificate, for the garbage collector. An existing one is never tagged.
func (l *listenerScope) record(ctx context.Context, tags ownership.Tags) error {
	if err := l.Planner.Store.NoteListener(ctx, l.offer, l.target.ARN, true); err != nil {
		return err
	}
	if acmcert.Existing(l.offer) {
		return l.Additions.Record(ctx, listener.AdditionOf(l.offer, l.target.ARN))
	}
	if slices.Contains(l.Install.OwnListeners(tags), l.target.ARN) {
		return nil
	}
	return l.ACM.AddTags(ctx, l.offer.Status.ARN, l.Install.AttachedTag(l.target.ARN))
}

// unrecord undoes record: AWS has refused the certificate, or it is its owner's to remove from now on.
func (l *listenerScope) unrecord(ctx context.Context, acmCert *acmcert.ACMCertificate) (err error) {
	if acmcert.Existing(acmCert) {
		err = l.Additions.Forget(ctx, listener.AdditionOf(acmCert, l.target.ARN))
	} else {
		err = l.ACM.RemoveTags(ctx, acmCert.Status.ARN, l.Install.AttachedTag(l.target.ARN))
	}
	if err != nil {
		return err
	}
	return l.Planner.Store.NoteListener(ctx, acmCert, l.target.ARN, false)
}
