package check

import (
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const (
	stageCRDs        = "CRDs"
	stageCertManager = "cert-manager"
	stageApprover    = "Approver"
	stageController  = "Controller"
	stageAWS         = "AWS"

	// The key handover depends on cert-manager's behaviour, which is known for these minor versions of v1.
	oldestMinor, newestMinor = 18, 21

	// leaseSlack allows for a change of leader, and for clock skew on the user's machine.
	leaseSlack = 2 * time.Minute
)

func forbidden(stage, object, why string) report.Step {
	return report.Step{Stage: stage, Object: object}.Is(report.Unknown, report.ReasonForbidden, "Not checked: "+why+".")
}

func notChecked() report.Step {
	return report.Step{Stage: stageAWS, Object: "permissions and DNS"}.Is(report.Unknown, "NotChecked",
		"Not checked: whether IAM lets the issuers request certificates and write DNS records, and whether your zones are delegated. "+
			"'kubectl acm selftest --issuer NAME --domain NAME' tries all of that.")
}

func kindsStep(api schema.GroupVersion, missing []string, source string) report.Step {
	step := report.Step{Stage: stageCRDs, Object: api.String()}
	if len(missing) > 0 {
		return step.Is(report.Stuck, "CRDMissing", fmt.Sprintf("The cluster does not serve %s. Install %s with crds.enabled=true.", strings.Join(missing, ", "), source))
	}
	return step.Is(report.Ready, "", "served")
}

func versionStep(deployments []appsv1.Deployment) report.Step {
	step := report.Step{Stage: stageCertManager, Object: "Deployment"}
	if len(deployments) == 0 {
		return step.Is(report.Note, "NotFound", fmt.Sprintf("No Deployment has the label %s=%s. Unless it runs under another name, install cert-manager.", cluster.NameLabel, certManager))
	}
	step.Object += " " + client.ObjectKeyFromObject(&deployments[0]).String()
	label, tested := deployments[0].Labels["app.kubernetes.io/version"], fmt.Sprintf("v1.%d to v1.%d", oldestMinor, newestMinor)
	switch v, err := version.ParseGeneric(label); {
	case err != nil || v.Major() == 0 && v.Minor() == 0:
		return step.Is(report.Note, "UnknownVersion", fmt.Sprintf("Its version label is %q, which names no release. This issuer is made for %s.", label, tested))
	case v.LessThan(version.MajorMinor(1, oldestMinor)):
		return step.Is(report.Stuck, "TooOld", fmt.Sprintf("cert-manager is %s, and this issuer is made for %s. Upgrade cert-manager.", label, tested))
	case v.AtLeast(version.MajorMinor(1, newestMinor+1)):
		return step.Is(report.Note, "Untested", fmt.Sprintf("cert-manager is %s, and this issuer is made for %s. Try one certificate first, or upgrade the issuer.", label, tested))
	default:
		return step.Is(report.Ready, "", label)
	}
}

func noController() report.Step {
	return report.Step{Stage: stageController, Object: "Deployment"}.Is(report.Stuck, "NotInstalled", "No Deployment runs aws-acm-issuer. Install its chart.")
}

// controllerStep checks the Lease, because a pod can be ready without being the leader.
func controllerStep(install cluster.Install, lease coordinationv1.LeaseSpec, now time.Time) report.Step {
	step := report.Step{Stage: stageController, Object: "Deployment " + install.Deployment.String()}
	if lease.HolderIdentity == nil || *lease.HolderIdentity == "" || lease.RenewTime == nil || now.Sub(lease.RenewTime.Time) > leaseSlack {
		return step.Is(report.Stuck, "NotRunning", fmt.Sprintf("No replica holds the Lease %s. See why with 'kubectl -n %s logs deployment/%s'.",
			install.Lease, install.Deployment.Namespace, install.Deployment.Name))
	}
	return step.Is(report.Ready, "", fmt.Sprintf("cluster name %s, install ID %s", install.ClusterName, install.ID))
}

func issuerSteps(issuers []issuer.Issuer) (steps []report.Step) {
	for _, by := range issuers {
		step := report.Issuer(by)
		steps = append(steps, step)
		if count := len(by.GetStatus().Leftovers); count > 0 {
			steps = append(steps, step.Is(report.Note, "Leftovers", fmt.Sprintf(
				"Certificates that nothing here wants and that could not be deleted: %d. The issuer's status.leftovers says why.", count)))
		}
	}
	return steps
}
