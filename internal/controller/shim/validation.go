package shim

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/solver"
)

const (
	// recordPatience is how long a person or another tool gets to create a validation record, before its host is moved.
	recordPatience = 15 * time.Minute
	// diagnoseAgain is how often the hosts of a stuck Certificate are checked, since some may have been repaired.
	diagnoseAgain   = 5 * time.Minute
	diagnoseTimeout = 10 * time.Second
)

// Validator says whether ACM can validate a host.
type Validator interface {
	// Check returns why the issuer cannot validate the host, or nil. records holds the host's validation record, if ACM has made one.
	Check(ctx context.Context, by issuer.Issuer, host string, records []cloud.CNAME) error
}

// SolverValidator makes the checks of the AWSACMCertificate controller, for one host. It changes nothing.
type SolverValidator struct{ Solvers *solver.Solvers }

// Check implements Validator.
func (v SolverValidator) Check(ctx context.Context, by issuer.Issuer, host string, records []cloud.CNAME) error {
	plan, err := v.Solvers.Plan(ctx, by, []string{host})
	if err != nil {
		return err
	}
	if err := v.Solvers.DNS.CheckCAA(ctx, []string{host}); err != nil {
		return err
	}
	if unresolved := plan.Diagnose(ctx, records); unresolved != nil {
		return unresolved
	}
	return nil
}

// findUnvalidated finds the hosts that keep a Certificate with several hosts from being issued.
// It asks AWS and DNS only about a Certificate whose AWSACMCertificate says that validation is stuck.
func (r *Reconciler) findUnvalidated(ctx context.Context, s *scope, l *layout) error {
	for i := range s.owned {
		certificate := &s.owned[i]
		if s.issuer.Issuer == nil || len(certificate.Spec.DNSNames) < 2 || !acmcert.ModeOfIssuer(s.issuer.Issuer.GetSpec()).Public() {
			continue
		}
		acmCert, err := r.newestFor(ctx, s, certificate)
		if err != nil {
			return err
		}
		if acmCert != nil && isStuckInValidation(acmCert) {
			l.holdingUp.Insert(r.diagnose(ctx, s.issuer.Issuer, acmCert)...)
			s.recheckAfter = diagnoseAgain
		}
	}
	return nil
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

// diagnose returns the hosts of a stuck AWSACMCertificate that cannot be validated until someone acts.
func (r *Reconciler) diagnose(ctx context.Context, by issuer.Issuer, acmCert *acmcert.ACMCertificate) []string {
	ctx, cancel := context.WithTimeout(ctx, diagnoseTimeout)
	defer cancel()
	patient := r.Clock.Since(acmCert.CreationTimestamp.Time) < recordPatience
	var hosts []string
	for _, host := range acmCert.Spec.Request.DNSNames {
		var records []cloud.CNAME
		for _, record := range acmCert.Status.ValidationRecords {
			if record.Domain == dnsname.Domain(host) {
				records = append(records, cloud.CNAME{Domain: record.Domain, Name: record.Name, Value: record.Value})
			}
		}
		problem, explained := errors.AsType[*reconcileerr.Error](r.Validator.Check(ctx, by, host, records))
		if explained && isAboutOneDomain(problem.Reason) && (problem.Reason != reconcileerr.ReasonRecordNotResolving || !patient) {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

// isAboutOneDomain reports whether a reason can hold for some hosts of a certificate and not for others.
func isAboutOneDomain(reason string) bool {
	return slices.Contains([]string{
		reconcileerr.ReasonNoSolver, reconcileerr.ReasonNoHostedZone, reconcileerr.ReasonAmbiguousHostedZone, reconcileerr.ReasonNoDNSEndpointCRD,
		reconcileerr.ReasonZoneNotDelegated, reconcileerr.ReasonCAAForbidsAmazon, reconcileerr.ReasonRecordNotResolving,
	}, reason)
}

func isStuckInValidation(acmCert *acmcert.ACMCertificate) bool {
	ready := meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionReady)
	if ready == nil || ready.Status == metav1.ConditionTrue || acmCert.Status.Serial != "" {
		return false
	}
	return isAboutOneDomain(ready.Reason) || acmCert.Status.State == v1alpha1.StateFailed
}

// specOrValidationChanged passes the changes of an AWSACMCertificate that can change which Certificates a Resource should have.
func specOrValidationChanged() predicate.Predicate {
	obstacle := func(object client.Object) string {
		switch acmCert, ok := object.(*acmcert.ACMCertificate); {
		case !ok:
			return ""
		case isStuckInValidation(acmCert):
			return meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionReady).Reason
		default:
			return strings.Join(acmCert.Status.CoveredByExisting, ",")
		}
	}
	return predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
		return e.ObjectOld.GetGeneration() != e.ObjectNew.GetGeneration() || obstacle(e.ObjectOld) != obstacle(e.ObjectNew)
	}}
}
