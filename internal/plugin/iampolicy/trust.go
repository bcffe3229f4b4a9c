package iampolicy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/types"
)

const (
	assumeRole = "sts:AssumeRole"
	tagSession = "sts:TagSession"
	// maxTrustPolicySize is IAM's default quota.
	maxTrustPolicySize = 2048
)

// PodIdentityTrust returns the trust policy of a role for one ServiceAccount of an EKS cluster, through EKS Pod Identity.
func PodIdentityTrust(cluster string, account types.NamespacedName) *Document {
	return newDocument(trust("Service", "pods.eks.amazonaws.com", assumeRole, tagSession).
		when("StringEquals", "aws:RequestTag/eks-cluster-name", cluster).
		when("StringEquals", "aws:RequestTag/kubernetes-namespace", account.Namespace).
		when("StringEquals", "aws:RequestTag/kubernetes-service-account", account.Name))
}

// IRSATrust returns the trust policy of a role for one ServiceAccount, through the cluster's OIDC issuer.
func IRSATrust(roleARN, oidcIssuer string, account types.NamespacedName) *Document {
	return newDocument(trustTokens(roleARN, oidcIssuer, account, "sts.amazonaws.com"))
}

func trustTokens(roleARN, oidcIssuer string, account types.NamespacedName, audiences ...string) Statement {
	provider := strings.TrimSuffix(strings.TrimPrefix(oidcIssuer, "https://"), "/")
	return trust("Federated", inAccountOf(roleARN, "oidc-provider/"+provider), "sts:AssumeRoleWithWebIdentity").
		when("StringEquals", provider+":sub", fmt.Sprintf("system:serviceaccount:%s:%s", account.Namespace, account.Name)).
		when("StringEquals", provider+":aud", audiences...)
}

// absorb lets a statement trust the ServiceAccounts of another too, if the two differ in nothing else. That keeps a trust policy short.
func (s Statement) absorb(other Statement) bool {
	_, provider, _ := strings.Cut(s.Principal["Federated"], "oidc-provider/")
	mine, theirs := s.Condition["StringEquals"], other.Condition["StringEquals"]
	if provider == "" || !maps.Equal(s.Principal, other.Principal) || !slices.Equal(mine[provider+":aud"], theirs[provider+":aud"]) {
		return false
	}
	mine[provider+":sub"] = lo.Union(mine[provider+":sub"], theirs[provider+":sub"])
	return true
}

// inAccountOf returns the ARN of an IAM resource in the same partition and account as another.
func inAccountOf(arn, resource string) string {
	parts := strings.SplitN(arn, ":", 6)
	return strings.Join(append(parts[:len(parts)-1], resource), ":")
}

// ThroughAccount returns a copy of a trust policy that names each user and role in a condition, and its account as the principal.
// IAM refuses a principal that does not exist yet, and stops trusting one that is created again. A condition has neither fault.
func (d *Document) ThroughAccount() *Document {
	result := newDocument()
	for _, statement := range d.Statement {
		if arn := statement.Principal["AWS"]; arn != "" && !strings.HasSuffix(arn, ":root") {
			original := statement.Condition
			statement.Principal, statement.Condition = map[string]string{"AWS": inAccountOf(arn, "root")}, Condition{"ArnEquals": {"aws:PrincipalArn": {arn}}}
			maps.Copy(statement.Condition, original)
		}
		result.Statement = append(result.Statement, statement)
	}
	return result
}
