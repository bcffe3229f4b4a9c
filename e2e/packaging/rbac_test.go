package packaging

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/types"
)

const clusterWide = ""

// grant is one verb on one resource. An empty namespace or name means all of them.
type grant struct{ namespace, resource, name, verb string }

func flatten(namespace string, rules []rbacv1.PolicyRule) []grant {
	var grants []grant
	for _, rule := range rules {
		names := rule.ResourceNames
		if len(names) == 0 {
			names = []string{""}
		}
		for _, resource := range rule.Resources {
			for _, name := range names {
				for _, verb := range rule.Verbs {
					grants = append(grants, grant{namespace, resource, name, verb})
				}
			}
		}
	}
	return grants
}

// roles returns the rules of every Role and ClusterRole, by namespace and name.
func (m manifests) roles(t *testing.T) map[types.NamespacedName][]rbacv1.PolicyRule {
	t.Helper()
	roles := map[types.NamespacedName][]rbacv1.PolicyRule{}
	for _, role := range all[rbacv1.ClusterRole](t, m) {
		roles[types.NamespacedName{Name: role.Name}] = role.Rules
	}
	for _, role := range all[rbacv1.Role](t, m) {
		roles[types.NamespacedName{Namespace: role.Namespace, Name: role.Name}] = role.Rules
	}
	return roles
}

// grantsTo follows the bindings of one ServiceAccount to all that it may do.
func (m manifests) grantsTo(t *testing.T, namespace, name string) []grant {
	t.Helper()
	account := rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: name}
	roles := m.roles(t)
	var grants []grant
	follow := func(scope string, role rbacv1.RoleRef, subjects []rbacv1.Subject) {
		key := types.NamespacedName{Namespace: scope, Name: role.Name}
		require.Contains(t, roles, key, "a binding names a role that the chart lacks")
		if slices.Contains(subjects, account) {
			grants = append(grants, flatten(scope, roles[key])...)
		}
	}
	for _, binding := range all[rbacv1.ClusterRoleBinding](t, m) {
		follow(clusterWide, binding.RoleRef, binding.Subjects)
	}
	for _, binding := range all[rbacv1.RoleBinding](t, m) {
		follow(binding.Namespace, binding.RoleRef, binding.Subjects)
	}
	return grants
}

// aggregatedTo returns what the chart adds to one of Kubernetes' user-facing roles.
func (m manifests) aggregatedTo(t *testing.T, target string) []grant {
	t.Helper()
	var grants []grant
	for _, role := range all[rbacv1.ClusterRole](t, m) {
		if role.Labels["rbac.authorization.k8s.io/aggregate-to-"+target] == "true" {
			grants = append(grants, flatten(clusterWide, role.Rules)...)
		}
	}
	return grants
}

func verbsByResource(grants []grant) map[string]string {
	verbs := map[string]string{}
	for _, g := range grants {
		verbs[g.resource] = strings.TrimSpace(verbs[g.resource] + " " + g.verb)
	}
	return verbs
}

func TestNoRoleHasAWildcard(t *testing.T) {
	t.Parallel()
	roles := everyValue().render(t).roles(t)
	require.NotEmpty(t, roles)
	for name, rules := range roles {
		for _, rule := range rules {
			assert.NotContains(t, strings.Join(slices.Concat(rule.APIGroups, rule.Resources, rule.Verbs), " "), "*", name)
			assert.Empty(t, rule.NonResourceURLs, name)
		}
	}
}

func TestControllerClusterWideRights(t *testing.T) {
	t.Parallel()
	grants := everyValue().render(t).grantsTo(t, "issuers", "runner")
	assert.Equal(t, map[string]string{
		"awsacmissuers":               "get list watch",
		"awsacmissuers/status":        "patch",
		"awsacmclusterissuers":        "get list watch",
		"awsacmclusterissuers/status": "patch",
		"awsacmcertificates":          "get list watch create patch delete",
		"awsacmcertificates/status":   "patch",
		"awsacmattachments":           "get list watch",
		"awsacmattachments/status":    "patch",
		"awsacmhostreports":           "get list watch create update delete",
		"configmaps":                  "get list watch create patch delete",
		"certificates":                "get list watch create patch delete",
		"certificates/status":         "patch",
		"certificaterequests":         "get list watch create",
		"certificaterequests/status":  "patch",
		"issuers":                     "get",
		"clusterissuers":              "get",
		"secrets":                     "get list watch patch",
		"namespaces":                  "get list watch",
		"events":                      "create patch list watch",
		"ingresses":                   "get list watch patch",
		"services":                    "get list watch patch",
		"loadbalancerconfigurations":  "get list watch patch create",
		"gateways":                    "get list watch",
		"listenersets":                "get list watch",
		"httproutes":                  "get list watch",
		"grpcroutes":                  "get list watch",
		"tlsroutes":                   "get list watch",
		"ingressclasses":              "get list watch",
		"gatewayclasses":              "get list watch",
		"ingressclassparams":          "get list watch",
	}, verbsByResource(slices.DeleteFunc(grants, func(g grant) bool { return g.namespace != clusterWide })))
}

func TestControllerNamespacedRights(t *testing.T) {
	t.Parallel()
	rendered := everyValue().render(t)
	const lease = "prod-aws-acm-issuer"
	assert.Contains(t, rendered.container(t).Args, "--leader-election-id="+lease)
	assert.ElementsMatch(t, []grant{
		{"issuers", "leases", lease, "get"},
		{"issuers", "leases", lease, "update"},
		{"issuers", "leases", "", "create"},
		{"issuers", "configmaps", "", "get"},
		{"issuers", "configmaps", "", "list"},
		{"issuers", "configmaps", "", "create"},
		{"issuers", "configmaps", "", "update"},
		{"issuers", "configmaps", "", "delete"},
		{"issuers", "events", "", "create"},
		{"issuers", "events", "", "patch"},
		{"shared", "dnsendpoints", "", "get"},
		{"shared", "dnsendpoints", "", "create"},
		{"shared", "dnsendpoints", "", "patch"},
		{"shared", "serviceaccounts/token", "acm", "create"},
		{"team-a", "serviceaccounts/token", "dns", "create"},
	}, slices.DeleteFunc(rendered.grantsTo(t, "issuers", "runner"), func(g grant) bool { return g.namespace == clusterWide }))
}

func TestNoTokensByDefault(t *testing.T) {
	t.Parallel()
	grants := release{}.render(t).grantsTo(t, "cert-manager", "aws-acm-issuer")
	require.NotEmpty(t, grants)
	assert.NotContains(t, verbsByResource(grants), "serviceaccounts/token")
}

func TestCertManagerMayOnlyApprove(t *testing.T) {
	t.Parallel()
	want := []grant{
		{clusterWide, "signers", "awsacmissuers.awsacm.cert-manager.io/*", "approve"},
		{clusterWide, "signers", "awsacmclusterissuers.awsacm.cert-manager.io/*", "approve"},
	}
	assert.ElementsMatch(t, want, release{namespace: "elsewhere"}.render(t).grantsTo(t, "cert-manager", "cert-manager"))
	assert.ElementsMatch(t, want, everyValue().render(t).grantsTo(t, "pki", "cm"))
}

func TestUsersCannotWriteACMCertificatesReportsOrStatus(t *testing.T) {
	t.Parallel()
	const read = "get list watch"
	editor := map[string]string{
		"awsacmissuers":      read + " create update patch delete deletecollection",
		"awsacmattachments":  read + " create update patch delete deletecollection",
		"awsacmcertificates": read + " delete deletecollection",
		"awsacmhostreports":  read,
	}
	rendered := release{}.render(t)
	for role, want := range map[string]map[string]string{
		"view":           {"awsacmissuers": read, "awsacmcertificates": read, "awsacmattachments": read, "awsacmhostreports": read},
		"cluster-reader": {"awsacmissuers": read, "awsacmcertificates": read, "awsacmattachments": read, "awsacmhostreports": read, "awsacmclusterissuers": read},
		"edit":           editor,
		"admin":          editor,
	} {
		assert.Equal(t, want, verbsByResource(rendered.aggregatedTo(t, role)), role)
	}
}
