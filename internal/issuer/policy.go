package issuer

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Subject is what a policy judges: a namespace, and the names that it asks for.
type Subject struct {
	Namespace string
	// Names are in the form of dnsname.Fold.
	Names     []string
	Addresses []net.IP
}

// Permit returns nil if the issuer's policy allows the subject, or else an error that names the broken rule.
func (r Reader) Permit(ctx context.Context, issuer Issuer, subject Subject) error {
	if err := r.PermitNamespace(ctx, issuer, subject.Namespace); err != nil {
		return err
	}
	return PermitNames(issuer, subject)
}

// PermitNamespace is the part of Permit that can cost a call to the API server.
func (r Reader) PermitNamespace(ctx context.Context, issuer Issuer, name string) error {
	policy := issuer.GetSpec().Policy
	if policy == nil || policy.NamespaceSelector == nil {
		return nil
	}
	var namespace corev1.Namespace
	if err := r.API.Get(ctx, client.ObjectKey{Name: name}, &namespace); err != nil {
		return fmt.Errorf("reading the namespace: %w", err)
	}
	return checkNamespace(Ref(issuer), policy.NamespaceSelector, &namespace)
}

// PermitNames is the part of Permit that is about the subject's names and addresses.
func PermitNames(issuer Issuer, subject Subject) error {
	if policy := issuer.GetSpec().Policy; policy != nil {
		if refusal := checkNames(policy, subject); refusal != "" {
			return reconcileerr.Blocked(reconcileerr.ReasonPolicyRefused, fmt.Sprintf("%s %s Use other names, or another issuer.", Ref(issuer), refusal)).RetryAfter(reconcileerr.OnChange)
		}
	}
	return nil
}

// checkNamespace checks the namespace selector. A mismatch is retried on a timer, because a change of labels triggers no watch.
func checkNamespace(ref v1alpha1.IssuerReference, wanted *metav1.LabelSelector, namespace *corev1.Namespace) error {
	selector, err := metav1.LabelSelectorAsSelector(wanted)
	if err != nil {
		return reconcileerr.Blocked(reconcileerr.ReasonPolicyRefused, fmt.Sprintf("The policy.namespaceSelector of %s is invalid, so it selects nothing: %v. Correct it.", ref, err)).RetryAfter(reconcileerr.OnChange)
	}
	if !selector.Matches(labels.Set(namespace.Labels)) {
		return reconcileerr.Blocked(reconcileerr.ReasonPolicyRefused, fmt.Sprintf("%s serves only namespaces with the labels %s (policy.namespaceSelector). Label %s, or use another issuer.",
			ref, selector, namespace.Name))
	}
	return nil
}

func checkNames(policy *v1alpha1.Policy, subject Subject) (refusal string) {
	patterns := make([]string, len(policy.AllowedNames))
	for i, pattern := range policy.AllowedNames {
		patterns[i] = strings.ReplaceAll(pattern, "$(NAMESPACE)", subject.Namespace)
	}
	outside := func(name string) string {
		return fmt.Sprintf("does not allow %s: policy.allowedNames has only %s.", reconcileerr.Shorten(name, dnsname.MaxLength), reconcileerr.Shorten(strings.Join(patterns, ", "), 512))
	}
	if len(patterns) > 0 && len(subject.Addresses) > 0 {
		return outside(subject.Addresses[0].String())
	}
	if len(patterns) > 0 && len(subject.Names) == 0 {
		return outside("a certificate without a DNS name")
	}
	for _, name := range subject.Names {
		if policy.Wildcards == v1alpha1.Deny && strings.Contains(name, "*") {
			return fmt.Sprintf("does not allow %s: policy.wildcards is Deny.", reconcileerr.Shorten(name, dnsname.MaxLength))
		}
		if len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool { return dnsname.Match(pattern, name) }) {
			return outside(name)
		}
	}
	return ""
}

// CheckAdoption returns nil if the issuer's policy allows adoption.
func CheckAdoption(issuer Issuer) error {
	if policy := issuer.GetSpec().Policy; policy != nil && policy.Adoption == v1alpha1.Allow {
		return nil
	}
	return reconcileerr.Blocked(reconcileerr.ReasonPolicyRefused, fmt.Sprintf("%s does not take over existing certificates: policy.adoption is Deny. Set it to Allow.", Ref(issuer))).RetryAfter(reconcileerr.OnChange)
}
