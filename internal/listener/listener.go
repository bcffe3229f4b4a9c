// Package listener has the rules for listeners that Kubernetes does not manage: who may add a certificate, and how one is taken off.
package listener

import (
	"context"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// ELB is cloud.ELB.
type ELB interface {
	LockListener(ctx context.Context, listener string) (unlock func(), _ error)
	Certificates(ctx context.Context, listener string, maxAge time.Duration) (*cloud.ListenerCertificates, error)
	Tags(ctx context.Context, listener string, maxAge time.Duration) (*cloud.ListenerTags, error)
	Add(ctx context.Context, listener, arn string) error
	Remove(ctx context.Context, listener, arn string) error
	SetDefault(ctx context.Context, listener, arn string) error
}

// ACM is the part of cloud.ACM that goes with a change to a listener.
type ACM interface {
	Account() string
	Describe(ctx context.Context, arn string) (*cloud.Certificate, error)
	Inventory(ctx context.Context, interval time.Duration) (*cloud.Listing, error)
	Tags(ctx context.Context, arn string) (ownership.Tags, error)
	AddTags(ctx context.Context, arn string, tags ownership.Tags) error
	RemoveTags(ctx context.Context, arn string, tags ownership.Tags) error
}

// AWS has the clients of one issuer.
type AWS struct {
	ELB ELB
	ACM ACM
}

// Open returns the clients of an issuer.
type Open func(context.Context, issuer.Issuer) (AWS, error)

// OpenWith returns an Open that uses the issuers' sessions.
func OpenWith(sessions *issuer.Sessions) Open {
	return func(ctx context.Context, by issuer.Issuer) (AWS, error) {
		session, err := sessions.Open(ctx, by)
		if err != nil {
			return AWS{}, err
		}
		return AWS{ELB: session.ELB, ACM: session.ACM}, nil
	}
}

// For returns the clients of a certificate's own issuer. It fails if the issuer has moved to another account or region.
func (open Open) For(ctx context.Context, issuers issuer.Reader, acmCert *acmcert.ACMCertificate) (AWS, error) {
	ref := acmCert.Spec.IssuerRef
	by, err := issuers.Get(ctx, acmCert.Namespace, ref)
	if err != nil {
		return AWS{}, err
	}
	if err := acmcert.CheckRegion(&acmCert.Spec, by.GetSpec().Region); err != nil {
		return AWS{}, err
	}
	aws, err := open(ctx, by)
	if err != nil {
		return AWS{}, err
	}
	return aws, acmcert.CheckAccount(ref, acmCert.Status.ARN, aws.ACM.Account())
}
