package iampolicy

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
)

// Placeholders for facts that a trust policy needs and that were not given. IAM refuses a policy that still has them.
const (
	UnknownPrincipal = "PRINCIPAL_ARN"
	UnknownProvider  = "OIDC_PROVIDER"
)

// Facts are the inputs that an issuer's spec does not give. Each may be empty.
type Facts struct {
	// ClusterName confines the policy to the certificates of one cluster.
	ClusterName string
	// Account is the AWS account of the certificates. The account in the issuer's role ARN overrides it.
	Account string
	// Principal is the ARN behind the controller's own identity or an access key, which a role has to trust.
	Principal string
	// ControllerRole is the ARN of the controller's own role. For that identity, it overrides Principal.
	ControllerRole string
	// OIDCIssuer is the URL of the cluster's issuer of ServiceAccount tokens.
	OIDCIssuer string
	// ResourceNamespace is the namespace of the cluster issuers' ServiceAccounts.
	ResourceNamespace string
	// Attachments add the rights for their listeners to the issuers of the same account and region.
	Attachments []v1alpha1.AWSACMAttachment
}

// Check trims the Principal, and refuses one that IAM would not take in a trust policy.
func (f *Facts) Check() error {
	f.Principal = strings.TrimSpace(f.Principal)
	if f.Principal != "" && !regexp.MustCompile(`^arn:aws[a-z-]*:iam::\d{12}:(root|(user|role)/[\w+=,.@/-]+)$`).MatchString(f.Principal) {
		return fmt.Errorf("--principal is %q; write the ARN of an IAM user or role, such as arn:aws:iam::111122223333:role/name, and not that of a session", f.Principal)
	}
	return nil
}

// generator adds the policies of one issuer.
type generator struct {
	Facts
	*Policies
	spec *v1alpha1.IssuerSpec
	// namespace is empty for a cluster issuer.
	namespace string
	// several is set when there are other issuers, whose Secrets can have the same names in other namespaces.
	several bool
}

// Generate returns the policies of the issuers. An identity that several issuers use gets one policy. The specs need not have been defaulted.
func Generate(facts Facts, issuers ...issuer.Issuer) Policies {
	var policies Policies
	for _, by := range issuers {
		g := &generator{Facts: facts, Policies: &policies, spec: by.GetSpec(), namespace: by.GetNamespace(), several: len(issuers) > 1}
		g.add(by.GetStatus().Account)
	}
	for _, identity := range policies.Identities {
		if identity.TrustPolicy != nil && identity.TrustPolicy.ThroughAccount().Size() > maxTrustPolicySize {
			policies.Notes = append(policies.Notes, fmt.Sprintf("The trust policy of %s is longer than the %d characters that IAM allows by default. "+
				"Have AWS raise the quota \"Role trust policy length\", or give some issuers another role.", identity.Name, maxTrustPolicySize))
		}
	}
	return policies
}

func (g *generator) add(reportedAccount string) {
	own := g.identity(g.spec.Auth)
	g.Account = cmp.Or(cloud.AccountOf(own.Name), g.Account, reportedAccount, "*")
	own.grant(g.acm()...)
	own.grant(g.listeners()...)
	if public := g.spec.Public; public != nil && !issuer.NeverRequests(g.spec) {
		solvers := public.Solvers
		if len(solvers) == 0 {
			solvers = []v1alpha1.Solver{{Route53: &v1alpha1.Route53Solver{}}}
		}
		for _, solver := range solvers {
			if solver.Route53 != nil {
				g.identity(cmp.Or(solver.Route53.Auth, g.spec.Auth)).grant(g.route53(solver)...)
			}
		}
	}
	if g.ClusterName == "" {
		g.note("The policy covers the certificates of every cluster in the account. Pass --cluster-name to confine it to one.")
	}
}

// PartitionOf returns the partition that a region is in.
func PartitionOf(region string) string {
	for prefix, partition := range map[string]string{
		"cn-": "aws-cn", "us-gov-": "aws-us-gov", "eusc-": "aws-eusc",
		"us-iso-": "aws-iso", "us-isob-": "aws-iso-b", "eu-isoe-": "aws-iso-e", "us-isof-": "aws-iso-f",
	} {
		if strings.HasPrefix(region, prefix) {
			return partition
		}
	}
	return "aws"
}

func (g *generator) note(text string) {
	if !slices.Contains(g.Notes, text) {
		g.Notes = append(g.Notes, text)
	}
}

// named finds an identity, or adds it.
func (g *generator) named(name string) *Identity {
	index := slices.IndexFunc(g.Identities, func(identity *Identity) bool { return identity.Name == name })
	if index < 0 {
		index = len(g.Identities)
		g.Identities = append(g.Identities, &Identity{Name: name, Policy: newDocument()})
	}
	return g.Identities[index]
}

// identity returns the identity that signs the calls. If that is an assumed role, it also lets the base identity assume the role.
func (g *generator) identity(auth *v1alpha1.Auth) *Identity {
	auth = cmp.Or(auth, &v1alpha1.Auth{})
	if auth.AssumeRole == nil {
		return g.base(auth)
	}
	role := g.named(string(auth.AssumeRole.RoleARN))
	base := g.base(auth)
	principal := g.Principal
	switch {
	case auth.WebIdentity != nil:
		principal = base.Name
	case base.Name == Controller:
		principal = cmp.Or(g.ControllerRole, principal)
	}
	if principal == "" {
		principal = UnknownPrincipal
		g.note(fmt.Sprintf("Replace %s with the ARN of %s, or pass --principal.", UnknownPrincipal, base.Name))
	}

	statement := trust("AWS", principal, assumeRole)
	if id := auth.AssumeRole.ExternalID; id != "" {
		statement = statement.when("StringEquals", "sts:ExternalId", id)
	}
	role.trust(statement)
	if base.Name != Controller {
		base.grant(allow("AssumeRole", role.Name, assumeRole))
		return role
	}
	// EKS Pod Identity tags its sessions, and the tags pass on to each role that such a session assumes.
	// The trust for the tags has no condition on the external ID, which AWS documents only for sts:AssumeRole.
	base.grant(allow("AssumeRole", role.Name, assumeRole, tagSession))
	role.trust(trust("AWS", principal, tagSession))
	return role
}

func (g *generator) base(auth *v1alpha1.Auth) *Identity {
	namespace := cmp.Or(g.namespace, g.ResourceNamespace, "cert-manager")
	switch {
	case auth.SecretRef != nil && g.several:
		return g.named("the user whose key is in the Secret " + namespace + "/" + auth.SecretRef.Name)
	case auth.SecretRef != nil:
		return g.named("the user whose key is in the Secret " + auth.SecretRef.Name)
	case auth.WebIdentity == nil:
		return g.named(Controller)
	}
	if g.OIDCIssuer == "" {
		g.note(fmt.Sprintf("Replace %s with the cluster's OIDC issuer, without https://, or pass --oidc-issuer.", UnknownProvider))
	}
	role, account := g.named(string(auth.WebIdentity.RoleARN)), types.NamespacedName{Namespace: namespace, Name: auth.WebIdentity.ServiceAccountRef.Name}
	role.trust(trustTokens(role.Name, cmp.Or(g.OIDCIssuer, UnknownProvider), account, issuer.Audiences(auth.WebIdentity)...))
	return role
}

func (i *Identity) grant(statements ...Statement) { i.Policy.add(statements...) }

func (i *Identity) trust(statement Statement) {
	i.TrustPolicy = cmp.Or(i.TrustPolicy, newDocument())
	if !slices.ContainsFunc(i.TrustPolicy.Statement, func(other Statement) bool { return other.absorb(statement) }) {
		i.TrustPolicy.add(statement)
	}
}

// add appends the statements, without duplicates. A Sid that is already taken gets a number, because IAM requires unique Sids.
func (d *Document) add(statements ...Statement) {
	for _, statement := range statements {
		namesakes, present := 0, false
		for _, other := range d.Statement {
			other.Sid = strings.TrimRight(other.Sid, "0123456789")
			if other.Sid == statement.Sid {
				namesakes++
				present = present || reflect.DeepEqual(other, statement)
			}
		}
		if namesakes > 0 {
			statement.Sid += fmt.Sprint(namesakes + 1)
		}
		if !present {
			d.Statement = append(d.Statement, statement)
		}
	}
}
