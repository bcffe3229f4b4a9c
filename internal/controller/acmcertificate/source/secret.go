package source

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// secretVerdict caches the result of comparing one version of the Secret with one certificate in ACM.
// Only the metadata of Secrets is cached, so without it every reconcile would read the Secret from the API server.
type secretVerdict struct {
	versions string
	// err says why the Secret is not imported. It is nil if ACM has the Secret's certificate.
	err error
}

func newVerdict(s *scope.Scope, err error) secretVerdict {
	return secretVerdict{versions: comparedVersions(s), err: err}
}

// stands reports whether the Secret and the certificate in ACM are still the ones that were compared.
func (v secretVerdict) stands(s *scope.Scope) bool {
	return !s.Resync && v.versions == comparedVersions(s)
}

func comparedVersions(s *scope.Scope) string {
	if s.Desired.Secret == nil {
		return "none/" + s.Status.Serial()
	}
	return s.Desired.Secret.ResourceVersion + "/" + s.Status.Serial()
}

// remember caches a verdict and returns it.
func (src *Source) remember(s *scope.Scope, verdict error) error {
	src.verdict = newVerdict(s, verdict)
	return verdict
}

// readPair returns the Secret's key pair if ACM can take it now.
func (src *Source) readPair(ctx context.Context, s *scope.Scope) (*keypair.Pair, error) {
	secret, err := src.Secrets.Get(ctx, acmcert.SecretOf(s.Object))
	if err != nil {
		return nil, err
	}
	pair, problem := importablePair(secret, s.Object, s.Now)
	if problem != nil {
		return nil, src.remember(s, problem.RetryAfter(reconcileerr.OnChange))
	}
	// This wait ends with no change to the Secret, so it is not remembered.
	if start := pair.Leaf.NotBefore; s.Now.Before(start) {
		message := "ACM takes the certificate only once it is valid, at " + status.FormatTime(start) + "."
		return nil, reconcileerr.Waiting(reconcileerr.ReasonNotYetValid, message).RetryAfter(min(start.Sub(s.Now), reconcileerr.OnChange))
	}
	return pair, nil
}

// importablePair returns the pair in a Secret, or a problem that lasts until the Secret changes. A nil Secret does not exist.
func importablePair(secret *corev1.Secret, acmCert *acmcert.ACMCertificate, now time.Time) (*keypair.Pair, *reconcileerr.Error) {
	name := acmCert.Spec.SecretName
	invalid := func(cause error) *reconcileerr.Error {
		return reconcileerr.Blocked(reconcileerr.ReasonInvalidSecret, fmt.Sprintf("The Secret %s cannot be imported: %v.", name, cause))
	}
	if secret == nil {
		return nil, reconcileerr.Waiting(reconcileerr.ReasonNoSecret, fmt.Sprintf("Waiting for the Secret %s.", name))
	}
	pair, err := keypair.Read(secret.Data)
	switch {
	case err != nil:
		return nil, invalid(err)
	case keypair.IsTemporary(pair.Leaf):
		return nil, reconcileerr.Waiting(reconcileerr.ReasonTemporaryCertificate, "The Secret holds cert-manager's temporary certificate. Waiting for the real one.")
	case acmcert.AwaitsNewKey(acmCert, pair.Leaf):
		return nil, reconcileerr.Blocked(reconcileerr.ReasonRetired,
			"The Secret still holds the key that is to be replaced. If that lasts, check the Certificate's issuance and its privateKey.rotationPolicy.")
	}
	if err := keypair.CheckImport(pair.Leaf, now); err != nil {
		return nil, invalid(err)
	}
	return pair, nil
}
