package shim

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// wanted returns the Certificates that the Resource should have.
func (r *Reconciler) wanted(ctx context.Context, s *scope) (certificates, error) {
	l := newLayout(s.resource, s.issuer)
	for i := range s.owned {
		l.have[s.owned[i].Name] = s.owned[i].Spec.DNSNames
		if s.owned[i].Annotations[v1alpha1.TrialAnnotation] == "true" {
			l.trials.Insert(s.owned[i].Name)
		}
	}
	// A host that the Resource shares already is not new, and costs no call to AWS.
	if err := r.findShared(ctx, s, l, s.sharing); err != nil {
		return nil, err
	}
	if err := r.followOrders(ctx, s, l); err != nil {
		return nil, err
	}
	if err := r.avoidPurchases(ctx, s, l); err != nil {
		return nil, err
	}
	if err := r.readStages(ctx, s, l); err != nil {
		return nil, err
	}
	if err := r.findBesideExisting(ctx, s, l); err != nil {
		return nil, err
	}
	s.holdingUp, s.trials = l.holdingUp, l.trials
	return l.plan(), nil
}

// followOrders leaves out the hosts that the plans want on no Certificate.
func (r *Reconciler) followOrders(ctx context.Context, s *scope, l *layout) error {
	placements, undecided := l.placements(), map[client.ObjectKey][]string{}
	s.withheld = sets.New[string]()
	for _, need := range l.needs {
		order, placedOn := s.orders[need], placements[cmp.Or(need.Secret.Name, defaultName(l.owner))][need.Host]
		switch {
		case need.Host == "":
		case order.Order == plan.Covered:
			l.covered = append(l.covered, need.Host)
		case order.Refusal.Reason != "":
			// A refused host must not hold up the others. It stays on its Certificate only while that serves it.
			if stays, err := r.isServed(ctx, s.key(placedOn), need.Host); err != nil {
				return err
			} else if !stays {
				l.refused.Insert(need.Host)
				s.problems = append(s.problems, order.Refusal.Append(fmt.Sprintf("A host that needs no certificate here belongs in %s.", v1alpha1.ExcludeHostsAnnotation)))
			}
		case order.Order == plan.Withheld && placedOn == "":
			l.refused.Insert(need.Host)
		case order.Order == plan.Withheld:
			s.withheld.Insert(need.Host)
		case order.Order == plan.Undecided && placedOn == "":
			undecided[order.Source] = append(undecided[order.Source], need.Host)
		}
	}
	for secret, hosts := range undecided {
		r.waitFor(s, l, hosts, "the shared Secret "+secret.String()+" is being imported")
	}
	return nil
}

// isServed reports whether a Secret has an issued certificate for a host.
func (r *Reconciler) isServed(ctx context.Context, secret client.ObjectKey, host string) (bool, error) {
	acmCerts, err := r.Planner.Store.Of(ctx, secret)
	serving := acmCerts.First(func(acmCert *acmcert.ACMCertificate) bool {
		return acmcert.Issued(acmCert) && slices.Contains(acmcert.OfferedNames(acmCert), host)
	})
	return serving != nil, err
}
