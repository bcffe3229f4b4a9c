// Package source holds the ways in which an AWSACMCertificate gets its certificate and keeps it current:
// by a request to ACM, by an import from the Secret, and by using a certificate that something else owns. A new way is a new implementation of Source.
package source

import (
	"context"
	"crypto/x509"
	"net"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const day = 24 * time.Hour

// Source serves one AWSACMCertificate, and keeps its own cached state from one reconcile to the next.
type Source interface {
	// Acquire finds the certificate in ACM, adopts it or creates it. When it returns nil, the status has an ARN.
	Acquire(ctx context.Context, s *scope.Scope) error
	// Maintain does what the certificate needs to be issued and to stay current. It returns *Unusable to ask for a successor.
	Maintain(ctx context.Context, s *scope.Scope) error
	// NeedsDescribe reports whether the source waits for something that ACM's listing does not show.
	NeedsDescribe(s *scope.Scope) bool
	// Refresh forgets cached refusals, since the user has asked for another try.
	Refresh()
}

// Unusable is the error of a source that cannot keep the certificate current under its ARN.
type Unusable struct {
	Cause *reconcileerr.Error
	// RefusedSerial is the serial of a Secret's certificate that ACM does not reimport, or "".
	RefusedSerial string
}

func (u *Unusable) Error() string { return u.Cause.Message }

// Guard keeps an untrusted certificate from reaching the clients of other teams' hosts. The chain is nil for a request.
type Guard interface {
	// CheckDiscovery fails if a load balancer would find the certificate in ACM, and serve it for a host that has a public one.
	CheckDiscovery(ctx context.Context, acm planner.ACM, acmCert *acmcert.ACMCertificate, chain []byte) error
	// CapturedByReimport returns a host that would get the chain if it were imported under the present ARN, or "".
	CapturedByReimport(ctx context.Context, acm planner.ACM, acmCert *acmcert.ACMCertificate, chain []byte) (string, error)
}

// Sources holds what the sources of all AWSACMCertificates share.
type Sources struct {
	Claimer  claim.Claimer
	Store    *store.Store
	Issuers  issuer.Reader
	Secrets  kube.SecretReader
	Ledger   *limits.Ledger
	Solvers  Solvers
	DNS      DNS
	InFlight *ImportsInFlight
	Roots    *x509.CertPool
	Guard    Guard
}

// New returns the source of an ACMCertificate, with no cached state.
func (shared *Sources) New(acmCert *acmcert.ACMCertificate) Source {
	spender := spender{ledger: shared.Ledger, store: shared.Store}
	if acmcert.Imported(acmCert) {
		return &importer{shared: shared, spender: spender}
	}
	return &existingFirst{shared: shared, request: &requester{shared: shared, spender: spender}}
}

// checkPolicy applies the issuer's policy to the namespace and to the names of a certificate.
func (shared *Sources) checkPolicy(ctx context.Context, s *scope.Scope, names []string, addresses []net.IP) error {
	return shared.Issuers.Permit(ctx, s.Issuer, issuer.Subject{Namespace: s.Object.Namespace, Names: names, Addresses: addresses})
}
