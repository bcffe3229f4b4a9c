package shim

import (
	"context"
	"slices"
)

// findBesideExisting finds the hosts that keep the other hosts of their Certificate from using an existing certificate, which does not cover them.
// Once they have moved to a Certificate of their own, they can find another existing certificate, or get a new one.
func (r *Reconciler) findBesideExisting(ctx context.Context, s *scope, l *layout) error {
	if s.issuer.Issuer.GetSpec().Existing == nil {
		return nil
	}
	for i := range s.owned {
		acmCert, err := r.newestFor(ctx, s, &s.owned[i])
		if err != nil {
			return err
		}
		if acmCert == nil || len(acmCert.Status.CoveredByExisting) == 0 {
			continue
		}
		for _, host := range s.owned[i].Spec.DNSNames {
			if !slices.Contains(acmCert.Status.CoveredByExisting, host) {
				l.holdingUp.Insert(host)
			}
		}
	}
	return nil
}
