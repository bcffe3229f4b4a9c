package attachment

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// How many inventory intervals lie between two reads of a listener that has its certificates. All its attachments share the reads.
const (
	certificatesIntervals = 15
	tagsIntervals         = 60
)

// listenerScope is the work on one attachment's listener, under the listener's lock.
type listenerScope struct {
	*scope
	listener.AWS
	target *v1alpha1.ListenerTarget
	offer  *acmcert.ACMCertificate
}

// attachToListener puts the Secret's certificate on the listener, with the credentials of the certificate's issuer.
func (s *scope) attachToListener(ctx context.Context) (err error) {
	l := &listenerScope{scope: s, target: s.attachment.Spec.Listener}
	if l.offer, err = s.Planner.ForListener(ctx, s.secret(), l.target.ARN); err != nil {
		return cmp.Or(s.letEndedGo(ctx), err)
	}
	if _, err := loadbalancer.ParseQuota(s.attachment.Annotations[v1alpha1.CertificateQuotaAnnotation]); err != nil {
		return err
	}
	if l.AWS, err = s.Open.For(ctx, s.Planner.Issuers, l.offer); err != nil {
		return err
	}
	unlock, err := l.ELB.LockListener(ctx, l.target.ARN)
	if err != nil {
		return err
	}
	defer unlock()
	unchanged, err := l.isUnchanged(ctx)
	if err == nil && !unchanged {
		err = l.attach(ctx)
	}
	if err == nil && s.Board != nil {
		// The reads are at hand, unless the listener has just been changed. Without them, the report goes by the status.
		s.listenerPlan, _ = s.Planner.PlanListener(ctx, l.AWS, l.target.ARN, certificatesIntervals*l.InventoryInterval)
	}
	if cloud.Is(err, cloud.NotFound) && l.isGone(ctx) {
		return reconcileerr.Blocked(reconcileerr.ReasonListenerNotFound,
			"The listener does not exist. A listener that is created again gets another ARN; put the current one in spec.listener.arn.")
	}
	return err
}

// letEndedGo stops asking for a certificate that has expired or is revoked, so that the detacher takes it off.
// AWS could otherwise prefer it to a valid certificate for the same host.
func (s *scope) letEndedGo(ctx context.Context) error {
	acmCerts, err := s.Planner.Store.WithARN(ctx, s.status.ARN)
	if s.status.ARN != "" && s.status.Listener != "" && slices.ContainsFunc(acmCerts, acmcert.Ended) {
		s.noteGiven("", nil, s.status.Listener)
	}
	return err
}

// isGone tells a listener that AWS does not find from a certificate that it does not find.
func (l *listenerScope) isGone(ctx context.Context) bool {
	_, err := l.ELB.Certificates(ctx, l.target.ARN, 0)
	return cloud.Is(err, cloud.NotFound)
}

// isUnchanged reports whether the certificate was attached before, and recent reads of the listener show nothing to do.
func (l *listenerScope) isUnchanged(ctx context.Context) (bool, error) {
	known := l.verified == l.offer.UID || slices.Contains(acmcert.Listeners(l.offer), l.target.ARN)
	if !known || l.status.ARN != l.offer.Status.ARN || l.status.Listener != l.target.ARN || l.refresh != l.attachment.Annotations[v1alpha1.RefreshAnnotation] {
		return false, nil
	}
	maxAge := certificatesIntervals * l.InventoryInterval
	// ACM's listing shows for free that nothing uses the certificate, as when another tool has just removed it.
	if len(l.offer.Status.InUseBy) == 0 {
		maxAge = l.InventoryInterval
	}
	present, err := l.ELB.Certificates(ctx, l.target.ARN, maxAge)
	if err != nil || !slices.Contains(present.List, l.offer.Status.ARN) || l.target.Default && present.Default != l.offer.Status.ARN {
		return false, err
	}
	tags, err := l.ELB.Tags(ctx, l.target.ARN, tagsIntervals*l.InventoryInterval)
	if err != nil {
		return false, err
	}
	l.recheckAfter = max(present.Read.Add(maxAge).Sub(l.Clock.Now()), time.Millisecond)
	l.noteFormerDefault(present)
	return listener.CheckConsent(tags, l.Install.ClusterName, l.attachment.Namespace) == nil, nil
}

// attach reads the listener afresh, and makes the changes that are missing. Each step is safe to repeat after a crash.
func (l *listenerScope) attach(ctx context.Context) error {
	tags, err := l.ELB.Tags(ctx, l.target.ARN, 0)
	if err != nil {
		return err
	}
	if err := listener.CheckConsent(tags, l.Install.ClusterName, l.attachment.Namespace); err != nil {
		return err
	}
	present, err := l.ELB.Certificates(ctx, l.target.ARN, 0)
	if err != nil {
		return err
	}
	if present.Default == "" {
		return reconcileerr.Blocked(reconcileerr.ReasonNoTLSListener, "The listener does not end TLS. Name one with the protocol HTTPS or TLS.")
	}
	if slices.Contains(present.List, l.offer.Status.ARN) {
		err = l.recordIfAddedBefore(ctx)
	} else if err = l.checkPlan(ctx); err == nil {
		err = l.add(ctx)
	}
	if err != nil {
		return err
	}
	l.noteGiven(l.offer.Status.ARN, []string{l.offer.Status.ARN}, l.target.ARN)
	l.noteFormerDefault(present)
	l.verified, l.refresh, l.recheckAfter = l.offer.UID, l.attachment.Annotations[v1alpha1.RefreshAnnotation], l.InventoryInterval
	if l.target.Default && present.Default != l.offer.Status.ARN {
		return l.makeDefault(ctx, present)
	}
	return nil
}

// plan returns the listener's plan, from the reads that attach has just made, and the attachment's part of it.
func (l *listenerScope) plan(ctx context.Context) (*plan.Plan, *plan.Assignment, error) {
	made, err := l.Planner.PlanListener(ctx, l.AWS, l.target.ARN, l.InventoryInterval)
	if err != nil {
		return nil, nil, err
	}
	own := made.ByAttachment[client.ObjectKeyFromObject(l.attachment)]
	if own == nil {
		return nil, nil, errChanged()
	}
	return made.Plan, own, nil
}

func errChanged() error {
	return reconcileerr.Retrying(reconcileerr.ReasonConflict, "The attachment or its certificate has just changed.")
}

// checkPlan fails unless the plan puts the certificate on the listener.
func (l *listenerScope) checkPlan(ctx context.Context) error {
	_, own, err := l.plan(ctx)
	if err != nil || slices.Contains(own.ARNs, l.offer.Status.ARN) {
		return err
	}
	for _, host := range own.Outcomes {
		if host.Problem != nil {
			return host.Problem
		}
	}
	return errChanged()
}

// explainFull rewords AWS's refusal of one certificate too many. It returns any other error as it is.
func explainFull(err error) error {
	if !cloud.Is(err, cloud.QuotaExceeded) {
		return err
	}
	return reconcileerr.Blocked(reconcileerr.ReasonTooManyCertificates, "AWS says that the load balancer is full. The certificates of all its listeners count, "+
		"and a new certificate needs room beside the one that it replaces. Remove one, use a wildcard, or raise that quota in AWS Service Quotas.")
}
