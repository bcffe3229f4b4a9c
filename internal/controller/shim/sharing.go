package shim

import (
	"context"
	"maps"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// One host, one bill: a host that names no Secret uses the Certificate that its namespace already has from the same billed issuer.
// The Resource then becomes a further owner of a Certificate that the shim made, so Kubernetes keeps it until its last owner has gone.

// bySharer indexes the shim's Certificates by the UIDs of their further owners.
const bySharer = "shim.sharer"

func sharerIndex(certificate *cmapi.Certificate) (uids []string) {
	for _, ref := range sharersOf(certificate) {
		uids = append(uids, string(ref.UID))
	}
	return uids
}

func sharersOf(certificate *cmapi.Certificate) []metav1.OwnerReference {
	if _, ours := loadbalancer.OwnerOf(certificate); !ours {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(certificate.OwnerReferences), func(ref metav1.OwnerReference) bool {
		return isController(ref) || !loadbalancer.Kind(ref.Kind).IsKnown()
	})
}

func isController(ref metav1.OwnerReference) bool { return ref.Controller != nil && *ref.Controller }

// avoidPurchases keeps new hosts on the certificates that have been paid for: those of the Resource's past, and those of its namespace.
func (r *Reconciler) avoidPurchases(ctx context.Context, s *scope, l *layout) error {
	if !s.issuer.Bills() {
		r.restoreCustomers(ctx, s, l)
		return nil
	}
	fresh := l.newHosts()
	if len(fresh) == 0 {
		return nil
	}
	// Two objects that arrive together must not both buy their common host.
	if err := r.awaitCache(ctx, anyResourceIn(s.resource.Namespace)); err != nil {
		return err
	}
	found, err := r.findBought(ctx, s, slices.Concat(slices.Collect(maps.Values(fresh))...))
	if err != nil {
		// A wrong guess at the hosts' parts would be paid for.
		return reconcileerr.From(err).Append("No Certificate is made until ACM shows which hosts have been paid for.").RetryAfter(nameTakenPause)
	}
	l.restore(found)
	if err := r.findShared(ctx, s, l, func(*cmapi.Certificate) bool { return true }); err != nil {
		return err
	}
	return r.waitForFormerOwners(ctx, s, l, found)
}

// sharing reports whether using a Certificate needs no decision: the Resource is one of its owners, or a user wrote it.
func (s *scope) sharing(certificate *cmapi.Certificate) bool {
	_, ours := loadbalancer.OwnerOf(certificate)
	return !ours || slices.Contains(sharerIndex(certificate), string(s.resource.Object.GetUID()))
}

// findShared covers each new host that names no Secret with another object's Certificate from the same issuer, among those that count.
func (r *Reconciler) findShared(ctx context.Context, s *scope, l *layout, counts func(*cmapi.Certificate) bool) error {
	if !s.issuer.Bills() {
		return nil
	}
	for _, host := range l.newHosts()[defaultName(l.owner)] {
		var candidates []cmapi.Certificate
		for _, name := range dnsname.Covering(host) {
			found, err := r.Planner.Store.CertificatesWithName(ctx, s.resource.Namespace, name)
			if err != nil {
				return err
			}
			candidates = append(candidates, found...)
		}
		index := slices.IndexFunc(candidates, func(certificate cmapi.Certificate) bool {
			ref, _ := issuer.Ours(certificate.Spec.IssuerRef)
			return ref == s.issuer.Ref && l.have[certificate.Name] == nil && certificate.DeletionTimestamp == nil && counts(&certificate)
		})
		if index >= 0 {
			l.covered = append(l.covered, host)
			s.shared[candidates[index].Name] = &candidates[index]
		}
	}
	return nil
}

// syncShared makes the Resource a further owner of the Certificates that it shares, and of no others.
func (r *Reconciler) syncShared(ctx context.Context, s *scope) error {
	var list cmapi.CertificateList
	uid := s.resource.Object.GetUID()
	if err := r.Client.List(ctx, &list, client.InNamespace(s.resource.Namespace), client.MatchingFields{bySharer: string(uid)}); err != nil {
		return err
	}
	for i := range list.Items {
		if certificate := &list.Items[i]; s.shared[certificate.Name] == nil {
			if err := r.leave(ctx, s, certificate); err != nil {
				return err
			}
		}
	}
	for _, name := range sets.List(sets.KeySet(s.shared)) {
		certificate := s.shared[name]
		if s.sharing(certificate) {
			continue
		}
		changed, ref := certificate.DeepCopy(), s.resource.OwnerReference()
		ref.Controller = nil
		changed.OwnerReferences = append(changed.OwnerReferences, ref)
		if err := r.patch(ctx, s, certificate, changed); err != nil {
			return err
		}
		r.Events.Normal(reconcileerr.ReasonSharedCertificate, "Using the Certificate "+name+", so that its hosts are not bought twice.", s.resource.Object)
	}
	return nil
}

// leave ends the Resource's use of a Certificate. The Certificate is deleted unless another Resource still uses it.
func (r *Reconciler) leave(ctx context.Context, s *scope, certificate *cmapi.Certificate) error {
	changed := certificate.DeepCopy()
	owner, _ := loadbalancer.OwnerOf(certificate)
	changed.OwnerReferences = slices.DeleteFunc(changed.OwnerReferences, func(ref metav1.OwnerReference) bool {
		return ref.UID == s.resource.Object.GetUID() || isController(ref) && owner == s.resource.Key
	})
	if len(sharersOf(changed)) == 0 && metav1.GetControllerOf(changed) == nil {
		return client.IgnoreNotFound(r.Client.Delete(ctx, certificate, client.Preconditions{UID: &certificate.UID, ResourceVersion: &certificate.ResourceVersion}))
	}
	return r.patch(ctx, s, certificate, changed)
}
