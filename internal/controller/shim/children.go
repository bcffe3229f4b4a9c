package shim

import (
	"context"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// resolveChild fills in the hosts that Gateways accept from a route or ListenerSet, and its issuer.
func (r *Reconciler) resolveChild(ctx context.Context, s *scope) error {
	namesIssuer := s.resource.Issuer.Name != ""
	attachments, complete, err := r.Planner.LoadBalancers.Attachments(ctx, s.resource)
	if err != nil {
		return err
	}
	// A Gateway that is deleted and applied again must not cost its routes their certificates.
	s.keepCertificates = !complete && len(attachments) == 0

	merged := *s.resource
	merged.Listeners = nil
	for _, attachment := range attachments {
		choice, err := r.Planner.IssuerOf(ctx, attachment.Child)
		if err != nil {
			return err
		}
		if choice.Ref.Name == "" {
			// The parent may have a typing mistake, or may have moved to an issuer that is not inherited.
			s.keepCertificates = s.keepCertificates || attachment.Child.ParentWithIssuer() != nil ||
				slices.ContainsFunc(attachment.Child.Parents, func(parent *loadbalancer.Resource) bool { return parent.Invalid })
			continue
		}
		// If Gateways pass on different issuers, the first one counts.
		if s.issuer.Ref.Name != "" && s.issuer.Ref != choice.Ref {
			continue
		}
		s.issuer = choice
		merged.Listeners = append(merged.Listeners, attachment.Child.Listeners...)
		merged.Parents = append(merged.Parents, attachment.Child.Parents...)
		s.balancers = append(s.balancers, attachment.Gateway.BalancerKey())
		if attachment.Gateway.Attach <= plan.Detach && !choice.Inherited {
			s.warn(reconcileerr.ReasonGatewayNotManaged, fmt.Sprintf("The controller attaches nothing to the %s, so the certificate is served only if the load balancer controller discovers it. "+
				`The Gateway's owner can name an issuer there, or set %s to "true".`, attachment.Gateway.Key, v1alpha1.AttachAnnotation))
		}
	}
	if s.issuer.Ref.Name != "" {
		s.keepCertificates = false
	}
	s.resource = &merged

	switch {
	case !namesIssuer || merged.Attach == plan.Detach:
	case len(attachments) == 0:
		s.warn(reconcileerr.ReasonNotAccepted, fmt.Sprintf("No Gateway of an AWS class accepts this %s, so it gets no certificate. "+
			"Check its parent and hostnames, and which namespaces the Gateway allows.", merged.Kind))
	case len(merged.Needs()) == 0 && len(merged.ExcludedHosts) == 0:
		s.warn(reconcileerr.ReasonNothingToAttach, fmt.Sprintf("This %s has no hostname on a listener that terminates TLS, so it gets no certificate. Give it one.", merged.Kind))
	}
	return nil
}
