package report

import (
	"fmt"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// StageIssuer is the stage of every step about an issuer.
const StageIssuer = "Issuer"

// Issuer says whether an issuer is ready.
func Issuer(by issuer.Issuer) Step {
	step := Step{Stage: StageIssuer, Object: issuer.Ref(by).String()}
	if by.GetNamespace() != "" {
		step.Object = v1alpha1.IssuerKind + " " + by.GetNamespace() + "/" + by.GetName()
	}
	switch problem := issuer.NotReady(by); {
	case problem == nil:
		return step.Is(Ready, "", fmt.Sprintf("account %s, %s", by.GetStatus().Account, by.GetSpec().Region))
	case problem.Severity == reconcileerr.SeverityWaiting:
		return step.Is(Waiting, problem.Reason, problem.Message)
	default:
		return step.Is(Stuck, problem.Reason, problem.Message)
	}
}
