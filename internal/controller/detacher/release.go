package detacher

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// release takes the certificate off one listener if it is not needed there. The result says why and how long that has to wait, or is nil.
func (r *Reconciler) release(ctx context.Context, acmCert *acmcert.ACMCertificate, from string) *reconcileerr.Error {
	at := placement{acmCert.UID, from}
	done, err := r.handOver(ctx, acmCert, from)
	if err == nil && !done {
		done, err = r.isNeeded(ctx, acmCert, from)
	}
	if err == nil && done {
		r.unneededSince.Remove(at)
		return nil
	}
	since, known := r.unneededSince.Get(at)
	if !known {
		since = r.Clock.Now()
		r.unneededSince.Add(at, since)
	}
	lasted := r.Clock.Since(since)
	if left := min(maxOverlap, r.InventoryInterval) - lasted; err == nil && left > 0 {
		return reconcileerr.Waiting(reconcileerr.ReasonWaiting, "Waiting for the overlap to end.").RetryAfter(left)
	}
	if err == nil {
		err = r.detach(ctx, acmCert, from)
	}
	if client.IgnoreNotFound(err) != nil {
		problem := reconcileerr.From(err)
		return problem.RetryAfter(problem.Delay(lasted, maxRetry))
	}
	r.unneededSince.Remove(at)
	return nil
}

// handOver moves the annotation from a superseded AWSACMCertificate to an issued one with the same certificate, if there is one.
func (r *Reconciler) handOver(ctx context.Context, acmCert *acmcert.ACMCertificate, from string) (handed bool, _ error) {
	if acmCert.Status.State != v1alpha1.StateSuperseded {
		return false, nil
	}
	sharing, err := r.Store.WithARN(ctx, acmCert.Status.ARN)
	heir := sharing.First(func(other *acmcert.ACMCertificate) bool {
		return other.Namespace == acmCert.Namespace && acmcert.Issued(other)
	})
	if heir == nil {
		return false, err
	}
	if err := r.Store.NoteListener(ctx, heir, from, true); err != nil {
		return false, err
	}
	return true, r.Store.NoteListener(ctx, acmCert, from, false)
}

func (r *Reconciler) isNeeded(ctx context.Context, acmCert *acmcert.ACMCertificate, from string) (bool, error) {
	withARN, err := r.Store.AttachmentsWithARN(ctx, acmCert.Status.ARN)
	if err != nil {
		return false, err
	}
	ofSecret, err := r.Store.AttachmentsOf(ctx, acmcert.SecretOf(acmCert))
	return slices.ContainsFunc(append(withARN, ofSecret...), func(attachment v1alpha1.AWSACMAttachment) bool { return needs(&attachment, acmCert, from) }), err
}

// needs reports whether an attachment relies on a certificate being on a listener, or may be about to.
func needs(attachment *v1alpha1.AWSACMAttachment, acmCert *acmcert.ACMCertificate, from string) bool {
	spec, status := attachment.Spec, attachment.Status
	if status.Listener == from && status.ARN == acmCert.Status.ARN {
		return true
	}
	asks := attachment.Namespace == acmCert.Namespace && spec.SecretName == acmCert.Spec.SecretName && spec.Listener != nil && spec.Listener.ARN == from
	return asks && (acmcert.Issued(acmCert) || status.Listener != from)
}

func (r *Reconciler) detach(ctx context.Context, acmCert *acmcert.ACMCertificate, from string) error {
	aws, err := r.Open.For(ctx, r.Issuers, acmCert)
	if err != nil {
		return err
	}
	unlock, err := aws.ELB.LockListener(ctx, from)
	if err != nil {
		return err
	}
	defer unlock()
	arn, tags := acmCert.Status.ARN, ownership.Tags{}
	if !acmcert.Existing(acmCert) {
		if tags, err = aws.ACM.Tags(ctx, arn); err != nil && !cloud.Is(err, cloud.NotFound) {
			return err
		}
	}
	switch made, err := r.Planner.PlanListener(ctx, aws, from, 0); {
	case err != nil && !cloud.Is(err, cloud.NotFound):
		return err
	case err == nil && made.Keeps(arn):
		return reconcileerr.Waiting(reconcileerr.ReasonWaiting, "Another attachment's host relies on it until that has a certificate of its own.")
	}
	// The cluster is read last. An attachment that comes later waits for the lock, and then finds the certificate gone.
	if needed, err := r.isNeeded(ctx, acmCert, from); needed || err != nil {
		return err
	}
	if err := aws.Detach(ctx, r.Install, from, arn, tags, r.Clock.Now()); err != nil {
		return err
	}
	if acmcert.Existing(acmCert) {
		if err := r.Additions.Forget(ctx, listener.AdditionOf(acmCert, from)); err != nil {
			return err
		}
	}
	r.Events.Normal(reconcileerr.ReasonDetached, fmt.Sprintf("No %s here needs %s on %s any more.", v1alpha1.AttachmentKind, arn, from), acmCert)
	return r.Store.NoteListener(ctx, acmCert, from, false)
}

// restoreListeners annotates the AWSACMCertificate with the listeners in its tags, which queues it again.
// A failure is only logged: most superseded certificates have never had an attachment.
func (r *Reconciler) restoreListeners(ctx context.Context, acmCert *acmcert.ACMCertificate) reconcile.Result {
	var tags ownership.Tags
	aws, err := r.Open.For(ctx, r.Issuers, acmCert)
	if err == nil {
		tags, err = aws.ACM.Tags(ctx, acmCert.Status.ARN)
	}
	for _, from := range r.Install.ListenersToLeave(tags, r.Clock.Now()) {
		err = errors.Join(err, r.Store.NoteListener(ctx, acmCert, from, true))
	}
	if err != nil {
		log.FromContext(ctx).V(1).Info("Cannot tell whether an attachment added a superseded certificate to a listener", "error", err)
		return reconcile.Result{RequeueAfter: maxRetry}
	}
	return reconcile.Result{RequeueAfter: tagsPause}
}
