package shim

import (
	"context"
	"fmt"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// checkLocation refuses a billed issuer whose certificates the load balancers could not use.
// Certificates that name the issuer already are not affected, and neither is a Resource that wants the Secrets for another purpose.
func (r *Reconciler) checkLocation(ctx context.Context, s *scope) error {
	inUse := slices.ContainsFunc(s.owned, func(certificate cmapi.Certificate) bool { return certificate.Spec.IssuerRef == s.issuerRef() })
	if inUse || !s.issuer.Bills() || s.resource.Imports || s.resource.Attach == plan.Detach {
		return nil
	}
	// If the location is unknown, the attacher says so.
	balancers, _ := r.Planner.Account.Locate(ctx)
	if balancers.Region == "" {
		return nil
	}
	if problem := issuer.NotReady(s.issuer.Issuer); problem != nil {
		problem.Message = fmt.Sprintf("Nothing is bought until %s is ready. %s", s.issuer.Ref, problem.Message)
		return problem
	}
	issued := planner.Location{Region: s.issuer.Issuer.GetSpec().Region, Account: s.issuer.Issuer.GetStatus().Account}
	if issued.Region == balancers.Region && (issued.Account == balancers.Account || balancers.Account == "") {
		return nil
	}
	return reconcileerr.Blocked(reconcileerr.ReasonWrongLocation, fmt.Sprintf("Nothing is bought, because %s issues in %s, and the load balancers are in %s. "+
		"Name an issuer for their region and account. If they are elsewhere, set the chart's loadBalancers.region and loadBalancers.account.", s.issuer.Ref, issued, balancers))
}
