package packaging

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	rbacv1 "k8s.io/api/rbac/v1"
)

func controllerGrants(t *testing.T, rendered manifests) []grant {
	t.Helper()
	return rendered.grantsTo(t, "cert-manager", "aws-acm-issuer")
}

func inScope(grants []grant, namespace string) []grant {
	return slices.DeleteFunc(slices.Clone(grants), func(g grant) bool { return g.namespace != namespace })
}

func without(grants, others []grant) []grant {
	return slices.DeleteFunc(slices.Clone(grants), func(g grant) bool { return slices.Contains(others, g) })
}

func TestFeatureTakesItsRightsWithIt(t *testing.T) {
	t.Parallel()
	const read = "get list watch"
	defaults := controllerGrants(t, release{}.render(t))
	for values, want := range map[string]struct {
		args []string
		lost map[string]string
	}{
		`features: {import: false}`: {[]string{"--enable-import=false"}, map[string]string{"certificaterequests": "create"}},
		`features: {attach: false}`: {[]string{"--enable-attach=false"}, map[string]string{
			"ingresses": "patch", "services": "patch", "loadbalancerconfigurations": "patch create", "events": "list watch",
		}},
		`features: {attachments: false}`: {[]string{"--enable-attachments=false"}, map[string]string{
			"awsacmattachments": read, "awsacmattachments/status": "patch", "configmaps": read + " create patch delete",
		}},
		`features: {attach: false, attachments: false}`: {[]string{"--enable-attach=false", "--enable-attachments=false"}, map[string]string{
			"ingresses": "patch", "services": "patch", "loadbalancerconfigurations": "patch create", "events": "list watch",
			"awsacmattachments": read, "awsacmattachments/status": "patch", "configmaps": read + " create patch delete",
			"awsacmhostreports": read + " create update delete",
		}},
		// An upgrade with --reuse-values lacks the value.
		`features: {attachments: null}`: {nil, map[string]string{}},
		`features: {shim: false}`: {[]string{"--enable-shim=false"}, map[string]string{
			"certificates": "create patch delete", "issuers": "get", "clusterissuers": "get",
		}},
		`{features: {shim: false}, acmCertificateAgent: {issuer: agent}}`: {[]string{"--enable-shim=false"}, map[string]string{
			"certificates": "create delete", "issuers": "get", "clusterissuers": "get",
		}},
		`features: {shim: false, attach: false}`: {[]string{"--enable-shim=false", "--enable-attach=false"}, map[string]string{
			"certificates": "create patch delete", "issuers": "get", "clusterissuers": "get",
			"ingresses": read + " patch", "services": read + " patch", "loadbalancerconfigurations": read + " patch create",
			"listenersets": read, "httproutes": read, "grpcroutes": read, "tlsroutes": read, "namespaces": "list watch",
			"gateways": read, "ingressclasses": read, "gatewayclasses": read, "ingressclassparams": read, "events": "list watch",
		}},
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			rendered := release{values: values}.render(t)
			grants := controllerGrants(t, rendered)
			assert.Subset(t, rendered.container(t).Args, want.args)
			assert.Equal(t, want.lost, verbsByResource(without(defaults, grants)))
			assert.Empty(t, without(grants, defaults))
		})
	}
}

func TestLimitedInstallHasRolesAndASmallClusterRole(t *testing.T) {
	t.Parallel()
	const read = "get list watch"
	rendered := release{values: `namespaces: [team-a, team-b]`}.render(t)
	grants := controllerGrants(t, rendered)
	assert.Contains(t, rendered.container(t).Args, "--namespaces=team-a,team-b")
	assert.Equal(t, map[string]string{"namespaces": "get", "ingressclasses": read, "gatewayclasses": read, "ingressclassparams": read},
		verbsByResource(inScope(grants, clusterWide)))

	want := verbsByResource(inScope(controllerGrants(t, release{}.render(t)), clusterWide))
	for _, resource := range []string{
		"awsacmclusterissuers", "awsacmclusterissuers/status", "clusterissuers", "ingressclasses", "gatewayclasses", "ingressclassparams",
	} {
		delete(want, resource)
	}
	// A Role cannot grant the list of namespaces.
	want["namespaces"] = "get"
	assert.Equal(t, want, verbsByResource(inScope(grants, "team-a")))
	assert.Equal(t, want, verbsByResource(inScope(grants, "team-b")))
	assert.NotContains(t, verbsByResource(inScope(grants, "cert-manager")), "secrets")
}

func TestSmallestInstallReadsOneNamespaceClusterWide(t *testing.T) {
	t.Parallel()
	rendered := release{values: `{namespaces: [team-a], features: {shim: false, attach: false}, approver: {enabled: false}}`}.render(t)
	assert.Equal(t, []grant{{clusterWide, "namespaces", "kube-system", "get"}}, inScope(controllerGrants(t, rendered), clusterWide))
	assert.Len(t, all[rbacv1.ClusterRoleBinding](t, rendered), 1)
}
