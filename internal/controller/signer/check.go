package signer

import (
	"context"
	"fmt"

	libapi "github.com/cert-manager/issuer-lib/api/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// check asks AWS whether it accepts an issuer's credentials.
// It never returns a PermanentError: issuer-lib would then wait for an edit of the issuer, but the repair may be in IAM or in a Secret.
func (s *Signer) check(ctx context.Context, object libapi.Issuer) error {
	checked, err := asIssuer(object)
	if err != nil {
		return err
	}
	// A new issuer then shows at once what an earlier one of its name has spent.
	if err := s.Ledger.Open(ctx, checked); err != nil {
		return err
	}
	session, err := s.Credentials.Prove(ctx, checked)
	if err != nil {
		return reconcileerr.From(err)
	}
	s.lib.identities.put(client.ObjectKeyFromObject(checked), identity{account: session.Account, principal: session.Principal, nodeRole: session.NodeRole})
	return nil
}

func asIssuer(object libapi.Issuer) (issuer.Issuer, error) {
	if ours, ok := object.(issuer.Issuer); ok {
		return ours, nil
	}
	return nil, fmt.Errorf("%T is not an issuer of this group", object)
}

// issuersUsing returns the issuers of one kind whose credentials are in the Secret.
func (s *Signer) issuersUsing(ctx context.Context, kind string, secret client.Object) ([]client.ObjectKey, error) {
	issuers, err := s.Issuers.List(ctx, secret.GetNamespace())
	var keys []client.ObjectKey
	for _, candidate := range issuers {
		auth := candidate.GetSpec().Auth
		if issuer.Ref(candidate).Kind != kind || auth == nil || auth.SecretRef == nil {
			continue
		}
		if s.Credentials.Namespace(candidate) == secret.GetNamespace() && auth.SecretRef.Name == secret.GetName() {
			keys = append(keys, client.ObjectKeyFromObject(candidate))
		}
	}
	return keys, err
}
