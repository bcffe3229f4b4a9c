package gc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// detach takes a certificate off the listeners to which attachments have added it. Its issuer is nil if the issuer was deleted first.
//
// Even a passing fault is returned as one that lasts. The certificate then gets its own back-off, and an outage of
// Elastic Load Balancing does not keep the other certificates from being deleted.
func (s *scope) detach(ctx context.Context, by issuer.Issuer, arn string, tags ownership.Tags, listeners []string) error {
	aws, err := s.OpenListeners(ctx, cmp.Or(by, s.lister))
	if err == nil {
		for _, from := range listeners {
			err = cmp.Or(err, s.detachFrom(ctx, aws, from, arn, tags))
		}
	}
	if err == nil {
		// The new tags lead to the next step.
		s.requeueAfter(0)
		return nil
	}
	if problem := reconcileerr.From(err); problem.Severity == reconcileerr.SeverityRetrying {
		return reconcileerr.Blocked(problem.Reason, problem.Message).RetryAfter(problem.After)
	}
	return err
}

// detachExisting takes existing certificates off the listeners where the attachment and the AWSACMCertificate that added them have both gone.
func (s *scope) detachExisting(ctx context.Context) error {
	if s.OpenListeners == nil {
		return nil
	}
	all, failures := s.Additions.List(ctx)
	for _, added := range all {
		if cloud.AccountOf(added.Certificate) != s.location.Account || cloud.RegionOf(added.Certificate) != s.location.Region {
			continue
		}
		if needed, err := s.isStillAdded(ctx, added); needed || err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		by := s.issuerNamed(added.Namespace, ownership.IssuerValue(added.Issuer))
		if err := s.detach(ctx, by, added.Certificate, nil, []string{added.Listener}); err != nil {
			s.Events.Warning(reconcileerr.ReasonLeftover, fmt.Sprintf("Nothing here wants %s on the listener any more. %s", added.Certificate, reconcileerr.From(err).Message), s.Lease)
			s.requeueAfter(maxRetry)
			continue
		}
		failures = errors.Join(failures, s.Additions.Forget(ctx, added))
	}
	return failures
}

func (s *scope) isStillAdded(ctx context.Context, added listener.Addition) (bool, error) {
	acmCerts, err := s.Store.WithARN(ctx, added.Certificate)
	if err != nil || slices.ContainsFunc(acmCerts, func(acmCert *acmcert.ACMCertificate) bool {
		return slices.Contains(acmcert.Listeners(acmCert), added.Listener)
	}) {
		return true, err
	}
	attachments, err := s.Store.AttachmentsTo(ctx, added.Listener)
	// An attachment with no ARN yet may be about to find the certificate again, as after a restore from a backup.
	needed := slices.ContainsFunc(attachments, func(attachment v1alpha1.AWSACMAttachment) bool {
		return attachment.Status.ARN == added.Certificate || attachment.Status.ARN == "" && attachment.Namespace == added.Namespace
	})
	if needed {
		// No watch of this controller fires when the attachment goes.
		s.requeueAfter(s.InventoryInterval)
	}
	return needed, err
}

func (s *scope) detachFrom(ctx context.Context, aws listener.AWS, from, arn string, tags ownership.Tags) error {
	unlock, err := aws.ELB.LockListener(ctx, from)
	if err != nil {
		return err
	}
	defer unlock()
	if err := aws.Detach(ctx, s.Install, from, arn, tags, s.Clock.Now()); err != nil {
		return err
	}
	log.FromContext(ctx).Info("Detached a certificate that nothing wants", "arn", arn, "listener", from)
	return nil
}
