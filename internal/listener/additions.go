package listener

import (
	"context"
	"encoding/json"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/archive"
)

// Addition says that an attachment has added an existing certificate to a listener. Later releases must be able to read it.
type Addition struct {
	Certificate string                   `json:"certificate"`
	Listener    string                   `json:"listener"`
	Namespace   string                   `json:"namespace"`
	Issuer      v1alpha1.IssuerReference `json:"issuer"`
}

// Additions do for existing certificates what a tag does for ours: they outlive the namespace, so the garbage collector can undo them.
type Additions struct{ Archive *archive.Archive }

// AdditionOf returns the Addition of an AWSACMCertificate's certificate.
func AdditionOf(acmCert *acmcert.ACMCertificate, listener string) Addition {
	return Addition{Certificate: acmCert.Status.ARN, Listener: listener, Namespace: acmCert.Namespace, Issuer: acmCert.Spec.IssuerRef}
}

func (a Addition) key() string { return a.Certificate + " " + a.Listener }

// Record stores an Addition.
func (a Additions) Record(ctx context.Context, addition Addition) error {
	value, err := json.Marshal(addition)
	if err != nil {
		return err
	}
	return a.Archive.Put(ctx, addition.key(), value)
}

// Forget deletes an Addition.
func (a Additions) Forget(ctx context.Context, addition Addition) error {
	return a.Archive.Delete(ctx, addition.key())
}

// List returns all Additions.
func (a Additions) List(ctx context.Context) (all []Addition, _ error) {
	values, err := a.Archive.All(ctx)
	for _, value := range values {
		if addition := (Addition{}); json.Unmarshal(value, &addition) == nil {
			all = append(all, addition)
		}
	}
	return all, err
}
