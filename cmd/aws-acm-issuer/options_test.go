package main

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

func TestDefaultsAreSafe(t *testing.T) {
	opts, err := parseOptions(nil, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, issuer.Rules{ClusterResourceNamespace: "cert-manager", ClusterIssuerAmbient: true, Import: true}, opts.rules)
	assert.True(t, opts.leaderElect)
	assert.Empty(t, opts.clusterName)
	assert.True(t, opts.shim && opts.attach)
	assert.Empty(t, opts.sharedNamespaces)
	assert.Empty(t, opts.agentIssuer)
	assert.Equal(t, "cert-manager/aws-acm-issuer", opts.installName, "ACM's tags depend on it")
}

func TestFlagsAreRead(t *testing.T) {
	opts, err := parseOptions(strings.Fields("--cluster-name=Prod_eu-1.a --issuer-ambient-credentials --cluster-issuer-ambient-credentials=false "+
		"--cluster-resource-namespace=shared --dns-servers=127.0.0.1,127.0.0.1:5353 --log-level=5 --log-format=json --inventory-interval=1s"), io.Discard)
	require.NoError(t, err)
	assert.Equal(t, "Prod_eu-1.a", opts.clusterName)
	assert.Equal(t, issuer.Rules{ClusterResourceNamespace: "shared", IssuerAmbient: true, Import: true}, opts.rules)
	assert.Equal(t, []string{"127.0.0.1", "127.0.0.1:5353"}, opts.dnsServers)
}

func TestFeatureAndLoadBalancerFlagsAreRead(t *testing.T) {
	opts, err := parseOptions(strings.Fields("--namespaces=a,b --shared-certificate-namespaces=b --enable-import=false --enable-shim=false "+
		"--load-balancer-region=eu-west-1 --load-balancer-account=011122223333 --aws-rate-share=0.5 --aws-rate-quotas=ImportCertificate=2,Route53=5"), io.Discard)
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, opts.namespaces)
	assert.Equal(t, []string{"b"}, opts.sharedNamespaces)
	assert.Equal(t, []bool{false, false, true}, []bool{opts.rules.Import, opts.shim, opts.attach})
	assert.Equal(t, planner.Location{Region: "eu-west-1", Account: "011122223333"}, opts.location)
	assert.Equal(t, cloud.Rates{Share: 0.5, Quotas: map[string]int{"ImportCertificate": 2, "Route53": 5}}, opts.rates)
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, message := range map[string]string{
		"--cluster-name=a/b":                               "--cluster-name",
		"--cluster-name=" + strings.Repeat("a", 64):        "--cluster-name",
		"--inventory-interval=999ms":                       "at least 1s",
		"--load-balancer-account=123":                      "12 digits",
		"--namespaces=a --acm-certificate-agent-issuer=b":  "names a cluster issuer",
		"--namespaces=a --shared-certificate-namespaces=b": "must include",
		"--aws-rate-share=2":                               "from 0.01 to 1",
		"--aws-rate-quotas=Import=2":                       "ImportCertificate",
		"--log-level=6":                                    "from 0 to 5",
		"--log-level=-1":                                   "from 0 to 5",
		"--log-format=xml":                                 "text or json",
		"--clustername=a":                                  "see --help",
		"--issuer-ambient-credentials false":               `unexpected argument "false"`,
		"--aws-rate-share=0":                               "from 0.01 to 1",
		"--aws-rate-share=NaN":                             "from 0.01 to 1",
		"--aws-rate-quotas=Route53=0":                      "Route53=0 is not",
	} {
		_, err := parseOptions(strings.Fields(args), io.Discard)
		assert.ErrorContains(t, err, message, args)
	}
}

func TestHelpAndVersionPrintAndStop(t *testing.T) {
	for flag, want := range map[string]string{"--help": "--cluster-name", "--version": version} {
		var out strings.Builder
		_, err := parseOptions([]string{flag}, &out)
		assert.ErrorIs(t, err, pflag.ErrHelp)
		assert.Contains(t, out.String(), want)
	}
}
