package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const policyGroup = "policy.cert-manager.io"

// approver is cert-manager or approver-policy.
type approver struct {
	account client.ObjectKey
	allowed bool
	// idle says why it approves nothing even if it is allowed to, and what to do.
	idle string
}

func approverStep(signer string, approvers []approver) report.Step {
	step := report.Step{Stage: stageApprover, Object: signer}
	if len(approvers) == 0 {
		return step.Is(report.Note, "NotFound", "Neither cert-manager nor approver-policy was found, so it is not known who approves requests.")
	}
	if index := slices.IndexFunc(approvers, func(a approver) bool { return a.allowed && a.idle == "" }); index >= 0 {
		return step.Is(report.Ready, "", approvers[index].account.String()+" may approve")
	}
	// approver-policy comes last. Whoever has installed it means it to approve.
	if idle := approvers[len(approvers)-1].idle; idle != "" {
		return step.Is(report.Stuck, "NoApprover", "No request is approved, so none is signed. "+idle)
	}
	account := approvers[0].account
	return step.Is(report.Stuck, "MayNotApprove", fmt.Sprintf("The ServiceAccount %s may not approve requests for these issuers, so none is signed. "+
		"Set the chart's approver.enabled=true, approver.serviceAccount.namespace=%s and approver.serviceAccount.name=%s; or let approver-policy approve %s/*.",
		account, account.Namespace, account.Name, signer))
}

// approver checks that someone approves our requests. It makes the same access review as
// cert-manager's webhook, so it does not matter which role grants the right.
func (c checks) approver(ctx context.Context) (steps []report.Step, _ error) {
	approvers, err := c.approvers(ctx)
	if err != nil {
		return nil, err
	}
	for _, signer := range []string{(&v1alpha1.AWSACMIssuer{}).GetIssuerTypeIdentifier(), (&v1alpha1.AWSACMClusterIssuer{}).GetIssuerTypeIdentifier()} {
		right := authorizationv1.ResourceAttributes{Verb: "approve", Group: cmapi.SchemeGroupVersion.Group, Resource: "signers", Name: signer + "/*"}
		for i := range approvers {
			if approvers[i].allowed, err = c.may(ctx, approvers[i].account, right); err != nil {
				return nil, err
			}
		}
		steps = append(steps, approverStep(signer, approvers))
	}
	return steps, nil
}

func (c checks) approvers(ctx context.Context) (all []approver, _ error) {
	builtIn, err := c.deployments(ctx, certManager)
	if err != nil {
		return nil, err
	}
	for i := range builtIn {
		all = append(all, builtInApprover(&builtIn[i]))
	}
	byPolicy, err := c.deployments(ctx, approverPolicy)
	if err != nil || len(byPolicy) == 0 {
		return all, err
	}
	found := approver{account: accountOf(&byPolicy[0])}
	if len(all) > 0 {
		found.idle, err = c.whyNoPolicy(ctx, all[0].account)
	}
	return append(all, found), err
}

func accountOf(deployment *appsv1.Deployment) client.ObjectKey {
	return client.ObjectKey{Namespace: deployment.Namespace, Name: deployment.Spec.Template.Spec.ServiceAccountName}
}

func builtInApprover(deployment *appsv1.Deployment) approver {
	found := approver{account: accountOf(deployment)}
	if slices.ContainsFunc(deployment.Spec.Template.Spec.Containers, func(c corev1.Container) bool {
		return strings.Contains(strings.Join(c.Args, " "), "-certificaterequests-approver")
	}) {
		found.idle = "cert-manager has disableAutoApproval set, and approver-policy was not found. Install it, or unset that value."
	}
	return found
}

// whyNoPolicy returns "" if cert-manager, which makes every request, may use one of approver-policy's policies.
func (c checks) whyNoPolicy(ctx context.Context, requester client.ObjectKey) (string, error) {
	policies := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: policyGroup + "/v1alpha1", Kind: "CertificateRequestPolicyList"}}
	if err := c.List(ctx, policies); err != nil && !meta.IsNoMatchError(err) {
		return "", err
	}
	for i := range policies.Items {
		right := authorizationv1.ResourceAttributes{Verb: "use", Group: policyGroup, Resource: "certificaterequestpolicies", Name: policies.Items[i].Name, Namespace: c.namespace}
		if allowed, err := c.may(ctx, requester, right); allowed || err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("The ServiceAccount %s may use no CertificateRequestPolicy. Create one, and bind a role with the verb use for it to that account.", requester), nil
}

func (c checks) may(ctx context.Context, account client.ObjectKey, right authorizationv1.ResourceAttributes) (bool, error) {
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:               "system:serviceaccount:" + account.Namespace + ":" + account.Name,
		Groups:             []string{"system:authenticated", "system:serviceaccounts", "system:serviceaccounts:" + account.Namespace},
		ResourceAttributes: &right,
	}}
	err := c.Create(ctx, review)
	return review.Status.Allowed, err
}
