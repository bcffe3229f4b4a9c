// Package source carries out the actions with which an AWSACMCertificate gets its certificate and keeps it current: by a request to ACM,
// by an import from the Secret, or by using a certificate that something else owns. Package plan decides which action is next.
package source

import (
	"context"
	"crypto/x509"
	"net"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

const day = 24 * time.Hour

// Source serves one AWSACMCertificate. Its own fields are cached state: they save calls and repeated Events, and a restart may lose them.
type Source struct {
	*Shared
	spender    spender
	quota      quotaBackoff
	validation validation
	// renewErr is the result of the last attempt to ask for a renewal.
	renewErr error
	// advised is set once the user has been told of any existing certificate that fits.
	advised bool
	// passedOver says until when each certificate that could not succeed an existing one is not looked at again.
	passedOver map[string]time.Time
	verdict    secretVerdict
}

// Guard keeps an untrusted certificate from reaching the clients of other teams' hosts. The chain is nil for a request.
type Guard interface {
	// CheckDiscovery fails if a load balancer would find the certificate in ACM, and serve it for a host that has a public one.
	CheckDiscovery(ctx context.Context, acm planner.ACM, acmCert *acmcert.ACMCertificate, chain []byte) error
	// CapturedByReimport returns a host that would get the chain if it were imported under the present ARN, or "".
	CapturedByReimport(ctx context.Context, acm planner.ACM, acmCert *acmcert.ACMCertificate, chain []byte) (string, error)
}

// Shared holds what the sources of all AWSACMCertificates share.
type Shared struct {
	Claimer  claim.Claimer
	Store    *store.Store
	Issuers  issuer.Reader
	Secrets  kube.SecretReader
	Ledger   *limits.Ledger
	Solvers  Solvers
	InFlight *ImportsInFlight
	Roots    *x509.CertPool
	Guard    Guard
}

// New returns a Source with no cached state.
func (shared *Shared) New() *Source {
	return &Source{Shared: shared, spender: spender{ledger: shared.Ledger, store: shared.Store}}
}

// Refresh forgets cached refusals, since the user has asked for another try.
func (src *Source) Refresh() {
	src.quota, src.verdict, src.passedOver = quotaBackoff{}, secretVerdict{}, nil
}

// Acquire finds the certificate in ACM, adopts it or creates it. When it returns nil, the status has an ARN.
func (src *Source) Acquire(ctx context.Context, s *scope.Scope) error {
	if acmcert.Imported(s.Object) {
		return src.acquireImport(ctx, s)
	}
	return src.acquireFromACM(ctx, s)
}

// NeedsDescribe reports whether the certificate waits for something that ACM's listing does not show.
// The listing shows every change to an import, and when the owner of an existing certificate has renewed it.
func NeedsDescribe(s *scope.Scope) bool {
	switch {
	case acmcert.Imported(s.Object), s.Status.Existing():
		return false
	case s.Status.State() == v1alpha1.StatePendingValidation:
		return !hasAllRecords(s)
	default:
		return renewalNeedsDescribe(s)
	}
}

// checkPolicy applies the issuer's policy to the namespace and to the names of a certificate.
func (shared *Shared) checkPolicy(ctx context.Context, s *scope.Scope, names []string, addresses []net.IP) error {
	return shared.Issuers.Permit(ctx, s.Issuer, issuer.Subject{Namespace: s.Object.Namespace, Names: names, Addresses: addresses})
}
