package gc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// The limits that the CRDs set on status.leftovers.
const (
	maxLeftovers = 100
	maxMessage   = 1024
)

func (c *cachedCertificate) setLeftover(arn, reason, message string) {
	c.leftover = &v1alpha1.Leftover{ARN: arn, Owner: c.tags[ownership.OwnerTag], Reason: reason, Message: reconcileerr.Shorten(message, maxMessage)}
}

// reportLeftovers lists the unwanted certificates that cannot be deleted in the status of the location's issuers.
// An AWSACMIssuer gets only those of its own namespace.
func (s *scope) reportLeftovers(ctx context.Context) error {
	var stuck []*cachedCertificate
	for _, arn := range slices.Sorted(maps.Keys(s.cache.certificates)) {
		if cached := s.cache.certificates[arn]; cached.leftover != nil {
			stuck = append(stuck, cached)
		}
	}
	s.reportWithoutIssuer(stuck)
	var errs []error
	for _, by := range s.issuersIn(s.location.Region) {
		var leftovers []v1alpha1.Leftover
		for _, cached := range stuck {
			if servesNamespace(by, cached.tags.Namespace()) && len(leftovers) < maxLeftovers {
				leftovers = append(leftovers, *cached.leftover)
			}
		}
		errs = append(errs, s.patchLeftovers(ctx, by, leftovers))
	}
	return errors.Join(errs...)
}

// patchLeftovers writes an issuer's status.leftovers if the list has changed, and records a Warning for each new entry.
func (s *scope) patchLeftovers(ctx context.Context, by issuer.Issuer, leftovers []v1alpha1.Leftover) error {
	reported := by.GetStatus().Leftovers
	if slices.Equal(reported, leftovers) {
		return nil
	}
	encoded, err := json.Marshal(map[string][]v1alpha1.Leftover{"leftovers": leftovers})
	if err != nil {
		return err
	}
	if err := issuer.PatchStatus(ctx, s.Client, by, encoded); err != nil {
		return client.IgnoreNotFound(err)
	}
	for _, leftover := range leftovers {
		if !slices.Contains(reported, leftover) {
			message := describeLeftover(leftover)
			log.FromContext(ctx).Info(message, "reason", leftover.Reason)
			s.Events.Warning(reconcileerr.ReasonLeftover, message, by)
		}
	}
	return nil
}

func describeLeftover(leftover v1alpha1.Leftover) string {
	return fmt.Sprintf("Nothing here wants %s, of %s, and it cannot be deleted yet. %s", leftover.ARN, leftover.Owner, leftover.Message)
}

// reportWithoutIssuer tells the administrator of the leftovers whose namespace has no issuer in this location any more.
// They must not show in the status of another tenant's issuer.
func (s *scope) reportWithoutIssuer(stuck []*cachedCertificate) {
	var unlisted []v1alpha1.Leftover
	for _, cached := range stuck {
		if !s.isServed(cached.tags.Namespace()) && len(unlisted) < maxLeftovers {
			unlisted = append(unlisted, *cached.leftover)
		}
	}
	s.Metrics.LeftoversWithoutIssuer(s.location.Account, s.location.Region, unlisted)
	// The API server drops an Event after an hour, so the Warnings are repeated.
	repeat := s.Clock.Since(s.cache.unlistedAt) >= resyncPeriod/2
	for _, leftover := range unlisted {
		if repeat || !slices.Contains(s.cache.unlisted, leftover) {
			s.Events.Warning(reconcileerr.ReasonLeftover, describeLeftover(leftover), s.Lease)
		}
	}
	if s.cache.unlisted = unlisted; repeat {
		s.cache.unlistedAt = s.Clock.Now()
	}
	if len(unlisted) > 0 {
		s.requeueAt(s.cache.unlistedAt.Add(resyncPeriod / 2))
	}
}

// isServed reports whether a namespace has an issuer in this location.
func (s *scope) isServed(namespace string) bool {
	return slices.ContainsFunc(s.issuersIn(s.location.Region), func(by issuer.Issuer) bool { return servesNamespace(by, namespace) })
}
