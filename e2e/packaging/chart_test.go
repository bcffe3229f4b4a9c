package packaging

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestChartLints(t *testing.T) {
	t.Parallel()
	report := mustOutput(t, exec.CommandContext(t.Context(), "helm", "lint", "--strict", chartDir))
	assert.Contains(t, report, "0 chart(s) failed")
}

func TestChartRefusesBadValues(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ values, blames string }{
		"unknown key":                     {`clustername: prod`, "clustername"},
		"unknown nested key":              {`crds: {install: true}`, "install"},
		"cluster name with a slash":       {`clusterName: eu/prod`, "/clusterName"},
		"cluster name too long":           {`clusterName: ` + strings.Repeat("a", 64), "/clusterName"},
		"fraction that would lose a zero": {`clusterName: 1.10`, "/clusterName"},
		"number that would lose digits":   {`clusterName: 12345678901234567890`, "/clusterName"},
		"namespace in capitals":           {`clusterResourceNamespace: Shared`, "/clusterResourceNamespace"},
		"namespace listed twice":          {`namespaces: [a, a]`, "/namespaces"},
		"empty namespace":                 {`namespaces: [""]`, "/namespaces/0"},
		"unknown feature":                 {`features: {sweep: false}`, "sweep"},
		"account that is too short":       {`loadBalancers: {account: 1234}`, "/loadBalancers/account"},
		"region by its title":             {`loadBalancers: {region: Ireland}`, "/loadBalancers/region"},
		"agent without cluster issuers":   {`{namespaces: [a], acmCertificateAgent: {issuer: b}}`, "acmCertificateAgent.issuer"},
		"shared namespace not served":     {`{namespaces: [a], loadBalancers: {sharedCertificateNamespaces: [b]}}`, "namespaces must include b"},
		"issuer without a region":         {`clusterIssuers: {acm: {import: {}}}`, "/clusterIssuers/acm"},
		"issuer without a namespace":      {`issuers: {acm: {region: us-east-1}}`, "/issuers/acm"},
		"cluster issuer not served":       {`{namespaces: [a], clusterIssuers: {acm: {region: us-east-1}}}`, "serves no clusterIssuers"},
		"issuer not served":               {`{namespaces: [a], issuers: {b: {acm: {region: us-east-1}}}}`, "namespaces must include b"},
		"monitor without a Service":       {`metrics: {service: {enabled: false}, serviceMonitor: {enabled: true}}`, "needs metrics.service"},
		"unknown alert":                   {`metrics: {prometheusRule: {enabled: true, disabled: [Down]}}`, "Down is not one of"},
		"two budgets":                     {`podDisruptionBudget: {minAvailable: 0, maxUnavailable: 1}`, "only one of"},
		"log level":                       {`log: {level: 6}`, "/log/level"},
		"log format":                      {`log: {format: xml}`, "/log/format"},
		"quoted boolean":                  {`approver: {enabled: "false"}`, "/approver/enabled"},
		"resolver as a URL":               {`dnsServers: ["https://example.com"]`, "/dnsServers/0"},
		"digest without its algorithm":    {`image: {digest: abc}`, "/image/digest"},
		"token for no name":               {`webIdentity: {serviceAccounts: [{namespace: a}]}`, "/webIdentity/serviceAccounts/0"},
		"token for an empty name":         {`webIdentity: {serviceAccounts: [{name: ""}]}`, "/webIdentity/serviceAccounts/0/name"},
		"token for a wildcard":            {`webIdentity: {serviceAccounts: [{name: "*"}]}`, "/webIdentity/serviceAccounts/0/name"},
		"no account to run as":            {`serviceAccount: {create: false}`, "serviceAccount.name is required"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := output(release{values: tc.values}.template(t))
			assert.ErrorContains(t, err, tc.blames)
		})
	}
}

func TestChartNeedsKubernetes129(t *testing.T) {
	t.Parallel()
	_, err := output(release{flags: []string{"--kube-version", "v1.28.15"}}.template(t))
	require.ErrorContains(t, err, "kubeVersion")
	_, err = output(release{flags: []string{"--kube-version", "v1.29.0-eks-5e0fdde"}}.template(t))
	require.NoError(t, err)
}

func TestSwitchesRemoveOnlyTheirObjects(t *testing.T) {
	t.Parallel()
	defaults := release{}.render(t).ids()
	for values, removed := range map[string][]string{
		`approver: {enabled: false}`: {
			"ClusterRole aws-acm-issuer-approver", "ClusterRoleBinding aws-acm-issuer-approver",
		},
		`global: {rbac: {aggregateClusterRoles: false}}`: {
			"ClusterRole aws-acm-issuer-view", "ClusterRole aws-acm-issuer-edit", "ClusterRole aws-acm-issuer-cluster-view",
		},
		`crds: {enabled: false}`: {
			"CustomResourceDefinition awsacmissuers.awsacm.cert-manager.io",
			"CustomResourceDefinition awsacmclusterissuers.awsacm.cert-manager.io",
			"CustomResourceDefinition awsacmcertificates.awsacm.cert-manager.io",
			"CustomResourceDefinition awsacmattachments.awsacm.cert-manager.io",
			"CustomResourceDefinition awsacmhostreports.awsacm.cert-manager.io",
		},
		`metrics: {service: {enabled: false}}`:        {"Service cert-manager/aws-acm-issuer-metrics"},
		`serviceAccount: {create: false, name: mine}`: {"ServiceAccount cert-manager/aws-acm-issuer"},
	} {
		t.Run(values, func(t *testing.T) {
			t.Parallel()
			assert.ElementsMatch(t, defaults, slices.Concat(release{values: values}.render(t).ids(), removed))
		})
	}
}

func TestOnlyCRDsOutliveTheRelease(t *testing.T) {
	t.Parallel()
	const policy = "helm.sh/resource-policy"
	for _, object := range (release{}).render(t) {
		isCRD := object.GetKind() == "CustomResourceDefinition"
		assert.Equal(t, isCRD, object.GetAnnotations()[policy] == "keep", id(object))
	}
	for _, object := range (release{values: `crds: {keep: false}`}).render(t) {
		assert.NotContains(t, object.GetAnnotations(), policy, id(object))
	}
}

func TestNames(t *testing.T) {
	t.Parallel()
	for want, r := range map[string]release{
		"prod-aws-acm-issuer": {name: "prod"},
		"aws-acm-issuer-blue": {name: "aws-acm-issuer-blue"},
		"prod-acm":            {name: "prod", values: `nameOverride: acm`},
		"acm":                 {name: "prod", values: `fullnameOverride: acm`},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			rendered := r.render(t)
			assert.Contains(t, rendered.ids(), "Deployment cert-manager/"+want)
			assert.Contains(t, rendered.container(t).Args, "--install-name=cert-manager/"+want)
		})
	}
}

func TestLongestReleaseNameGivesAValidServiceName(t *testing.T) {
	t.Parallel()
	service := only[corev1.Service](t, release{name: strings.Repeat("a", 53)}.render(t))
	assert.Empty(t, validation.IsDNS1035Label(service.Name))
}

func TestNotesOfferOnlyAFreeIssuerForAnIngress(t *testing.T) {
	t.Parallel()
	notes := func(issuers string) string {
		install := exec.CommandContext(t.Context(), "helm", "install", "aws-acm-issuer", chartDir, "--dry-run=client", "--values", "-")
		install.Env = append(install.Environ(), "KUBECONFIG="+os.DevNull)
		install.Stdin = strings.NewReader("clusterIssuers: {" + issuers + "}")
		_, text, _ := strings.Cut(mustOutput(t, install), "\nNOTES:\n")
		return text
	}
	const others = "billed: {region: us-east-1, public: {keyExport: Enabled}}, copies: {region: us-east-1, import: {}}"
	assert.Contains(t, notes(others+", free: {region: us-east-1, public: {keyExport: Disabled}}"), "cluster-issuer=free\n")
	withoutFree := notes(others)
	assert.Contains(t, withoutFree, "rollout restart deployment/aws-acm-issuer")
	assert.NotContains(t, withoutFree, "kubectl annotate")
}

func TestExtraObjectsAreTemplates(t *testing.T) {
	t.Parallel()
	assert.Subset(t, everyValue().render(t).ids(), []string{"ConfigMap prod-object", "ConfigMap prod-string"})
}
