package shim

import (
	"context"
	"fmt"
	"slices"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// recordPatience is how long a person or another tool gets to create a validation record, before its host is moved.
	recordPatience = 15 * time.Minute
	// billedShare is the part of its life that a billed certificate has left when it is split. If the dead name came back afterwards,
	// ACM would renew and bill the old certificate too. So its owner gets as much time as is safe.
	billedShare = 4
)

// readStages finds how far ACM is with each Certificate, and which hosts keep one from being issued or renewed.
func (r *Reconciler) readStages(ctx context.Context, s *scope, l *layout) error {
	if !acmcert.ModeOfIssuer(s.issuer.Issuer.GetSpec()).Public() {
		return nil
	}
	now := r.Clock.Now()
	// hasCome also has the Resource reconciled again at a time that has not.
	hasCome := func(when time.Time) bool {
		s.recheckAfter = reconcileerr.Sooner(s.recheckAfter, when.Sub(now))
		return !when.After(now)
	}
	for i := range s.owned {
		name := s.owned[i].Name
		acmCert, err := r.newestFor(ctx, s, &s.owned[i])
		if err != nil {
			return err
		}
		if acmCert == nil {
			continue
		}
		l.stages[name] = stageOf(acmCert)
		if l.billed && acmcert.Issued(acmCert) && slices.ContainsFunc(l.have[name], l.isCustomer) && !hasCome(timeLeft(acmCert, 2)) {
			l.paidFor.Insert(name)
		}
		for _, domain := range acmCert.Status.BlockedDomains {
			if when, leaves := leavesAt(acmCert, domain); leaves && len(l.have[name]) > 1 && hasCome(when) {
				l.holdingUp.Insert(domain.Domain, "*."+domain.Domain)
			}
		}
	}
	return nil
}

func stageOf(acmCert *acmcert.ACMCertificate) stage {
	// A record is asked for before DNS is looked at, even if it has been there for years.
	foundMissing := func(domain v1alpha1.BlockedDomain) bool { return domain.Reason != reconcileerr.ReasonManualValidation }
	switch {
	case slices.ContainsFunc(acmCert.Status.BlockedDomains, foundMissing):
		return blocked
	// An existing certificate has the names that its owner has given it, so no host can join it.
	case acmcert.Existing(acmCert), meta.IsStatusConditionFalse(acmCert.Status.Conditions, v1alpha1.ConditionReady):
		return faulty
	case acmcert.Issued(acmCert):
		return issued
	default:
		return onItsWay
	}
}

// leavesAt returns when the hosts of a blocked domain leave their Certificate. While it is issued, they stay until ACM has tried to renew it.
func leavesAt(acmCert *acmcert.ACMCertificate, domain v1alpha1.BlockedDomain) (when time.Time, leaves bool) {
	switch {
	case acmcert.Issued(acmCert) && acmcert.Exported(acmCert):
		return timeLeft(acmCert, billedShare), acmcert.RenewalStuck(acmCert)
	case acmcert.Issued(acmCert):
		return when, acmcert.RenewalStuck(acmCert)
	case acmCert.Spec.Replaces == nil && (domain.Reason == reconcileerr.ReasonRecordNotResolving || domain.Reason == reconcileerr.ReasonManualValidation):
		return acmCert.CreationTimestamp.Add(recordPatience), true
	default:
		// A successor's hosts are running out of time, so they wait only for the first look at DNS.
		return when, domain.Reason != reconcileerr.ReasonManualValidation
	}
}

// timeLeft returns when an issued certificate has one such share of its life left.
func timeLeft(acmCert *acmcert.ACMCertificate, share time.Duration) time.Time {
	leaf := keypair.Leaf([]byte(acmCert.Status.Chain))
	if leaf == nil {
		return time.Time{}
	}
	return leaf.NotAfter.Add(-leaf.NotAfter.Sub(leaf.NotBefore) / share)
}

// newestFor returns the AWSACMCertificate that requests a Certificate's present names from the Resource's issuer, or nil.
func (r *Reconciler) newestFor(ctx context.Context, s *scope, certificate *cmapi.Certificate) (*acmcert.ACMCertificate, error) {
	spec, unsupported := acmcert.RequestSpec(&certificate.Spec, s.issuer.Issuer)
	if unsupported != nil {
		return nil, nil
	}
	acmCerts, err := r.Planner.Store.Of(ctx, client.ObjectKey{Namespace: certificate.Namespace, Name: certificate.Spec.SecretName})
	return acmCerts.Newest(spec), err
}

// specOrValidationChanged passes the changes of an AWSACMCertificate that can change which Certificates a Resource should have.
func specOrValidationChanged() predicate.Predicate {
	progress := func(object client.Object) string {
		acmCert, ok := object.(*acmcert.ACMCertificate)
		if !ok {
			return ""
		}
		status := &acmCert.Status
		return fmt.Sprint(stageOf(acmCert), status.State, status.Serial, status.RenewalStatus, status.BlockedDomains, status.CoveredByExisting)
	}
	return predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || progress(e.ObjectOld) != progress(e.ObjectNew)
	}}
}
