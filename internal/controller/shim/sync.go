package shim

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// nameTakenPause is how soon a name that has become free is noticed, where no watch announces it.
const nameTakenPause = 10 * time.Second

// sync makes the Resource's Certificates the wanted ones.
//
// It deletes first, so that hosts which move to another Secret can keep their certificate. It updates last,
// so that a host which moves to a new part is never on no Certificate.
func (r *Reconciler) sync(ctx context.Context, s *scope, wanted certificates) error {
	missing := maps.Clone(wanted)
	var kept []*cmapi.Certificate
	for i := range s.owned {
		certificate := &s.owned[i]
		delete(missing, certificate.Name)
		switch {
		case wanted[certificate.Name] != nil:
			kept = append(kept, certificate)
		// A Certificate that was orphaned on purpose is not deleted for a later object of the same name that asks for nothing.
		case s.issuer.Ref.Name != "" || metav1.IsControlledBy(certificate, s.resource.Object):
			if err := r.leave(ctx, s, certificate); err != nil {
				return err
			}
		}
	}
	if err := r.syncShared(ctx, s); err != nil {
		return err
	}
	unplaced, err := r.createAll(ctx, s, missing)
	if err != nil {
		return err
	}
	for _, certificate := range kept {
		names := wanted[certificate.Name]
		if slices.ContainsFunc(certificate.Spec.DNSNames, func(host string) bool { return slices.Contains(unplaced, host) && !slices.Contains(names, host) }) {
			names = certificate.Spec.DNSNames
		}
		// Any change would buy a certificate that the load balancer cannot serve.
		if slices.ContainsFunc(names, s.withheld.Has) {
			continue
		}
		if err := r.update(ctx, s, certificate, names); err != nil {
			return err
		}
	}
	return nil
}

// createAll returns the hosts of the Certificates that it could not create.
func (r *Reconciler) createAll(ctx context.Context, s *scope, missing certificates) (unplaced []string, err error) {
	var blocked []string
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		// A further part is made only beside a first part of our own.
		created := false
		if !slices.ContainsFunc(blocked, func(first string) bool { return plan.PartNumber(name, first) > 0 }) {
			if created, err = r.create(ctx, s, name, missing[name]); err != nil {
				return nil, err
			}
		}
		if !created {
			blocked = append(blocked, name)
			unplaced = append(unplaced, missing[name]...)
		}
	}
	return unplaced, nil
}

func (s *scope) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: s.resource.Namespace, Name: name}
}

func (s *scope) issuerRef() cmmeta.IssuerReference {
	return cmmeta.IssuerReference{Group: v1alpha1.Group, Kind: s.issuer.Ref.Kind, Name: s.issuer.Ref.Name}
}

// update sets the names, the issuer and the owner, and leaves the other fields to the user.
func (r *Reconciler) update(ctx context.Context, s *scope, certificate *cmapi.Certificate, names []string) error {
	changed := certificate.DeepCopy()
	changed.Spec.DNSNames, changed.Spec.IssuerRef = names, s.issuerRef()
	loadbalancer.SetCreatedFor(changed, s.resource.Key)
	if !s.trials.Has(changed.Name) {
		delete(changed.Annotations, v1alpha1.TrialAnnotation)
	}
	if !metav1.IsControlledBy(certificate, s.resource.Object) {
		others := slices.DeleteFunc(changed.OwnerReferences, func(ref metav1.OwnerReference) bool {
			return isController(ref) || ref.UID == s.resource.Object.GetUID()
		})
		changed.OwnerReferences = slices.Insert(others, 0, s.resource.OwnerReference())
	}
	return r.patch(ctx, s, certificate, changed)
}

func (r *Reconciler) patch(ctx context.Context, s *scope, certificate, changed *cmapi.Certificate) error {
	if equality.Semantic.DeepEqual(changed, certificate) {
		return nil
	}
	if err := r.Client.Patch(ctx, changed, client.MergeFromWithOptions(certificate, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	r.noteWrite(s, changed)
	return nil
}

// create makes a Certificate, unless that would take over another Certificate or its Secret. It reports whether it did.
func (r *Reconciler) create(ctx context.Context, s *scope, name string, names []string) (bool, error) {
	taken, problem, err := r.checkName(ctx, s, name, names)
	if taken || err != nil {
		// A child that only inherits its issuer has not asked for a Certificate. The attacher warns if a host is not served.
		if problem != nil && !s.issuer.Inherited {
			s.problems = append(s.problems, problem)
		}
		s.recheckAfter = nameTakenPause
		return false, err
	}
	certificate := &cmapi.Certificate{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: s.resource.Namespace, Name: name,
			Labels:          map[string]string{v1alpha1.ShimLabel: "true"},
			OwnerReferences: []metav1.OwnerReference{s.resource.OwnerReference()},
		},
		Spec: cmapi.CertificateSpec{SecretName: name, DNSNames: names, IssuerRef: s.issuerRef()},
	}
	loadbalancer.SetCreatedFor(certificate, s.resource.Key)
	if s.trials.Has(name) {
		metav1.SetMetaDataAnnotation(&certificate.ObjectMeta, v1alpha1.TrialAnnotation, "true")
	}
	switch err := r.Client.Create(ctx, certificate); {
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return false, nil
	case apierrors.IsInvalid(err), apierrors.IsForbidden(err), apierrors.IsBadRequest(err):
		s.warn(reconcileerr.ReasonCertificateRefused, fmt.Sprintf("The Certificate %s cannot be created: %v. Correct what that names.", name, err))
		s.recheckAfter = nameTakenPause
		return false, nil
	case err != nil:
		return false, err
	}
	r.noteWrite(s, certificate)
	r.Events.Normal(reconcileerr.ReasonCreatedCertificate, "Created the Certificate "+name+".", s.resource.Object)
	if slices.ContainsFunc(names, s.holdingUp.Has) {
		r.Events.Normal(reconcileerr.ReasonSplitCertificate, fmt.Sprintf("Moved %s to the Certificate %s, so that the other hosts need not wait for them.",
			strings.Join(names, ", "), name), s.resource.Object)
	}
	return true, nil
}
