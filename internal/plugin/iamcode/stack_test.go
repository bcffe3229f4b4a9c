package iamcode

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iampolicy"
)

const (
	home, away = "111111111111", "222222222222"
	free       = "region: us-east-1, public: {keyExport: Disabled}"
	homeRole   = free + ", auth: {assumeRole: {roleARN: 'arn:aws:iam::" + home + ":role/team/acm'}}"
	awayRole   = free + ", auth: {assumeRole: {roleARN: 'arn:aws:iam::" + away + ":role/acm', externalID: agreed}}"
)

func newStack(t *testing.T, options Options, specs ...string) (*Stack, error) {
	var manifest strings.Builder
	for _, spec := range specs {
		fmt.Fprintf(&manifest, "---\n{apiVersion: awsacm.cert-manager.io/v1alpha1, kind: AWSACMClusterIssuer, metadata: {name: acm}, spec: {%s}}\n", spec)
	}
	issuers, err := new(iampolicy.Facts).ReadManifest(strings.NewReader(manifest.String()), "")
	require.NoError(t, err)
	return NewStack(options, iampolicy.Facts{ClusterName: "prod"}, issuers)
}

func code(t *testing.T, stack *Stack, format string) string {
	var text strings.Builder
	require.NoError(t, stack.Write(&text, format))
	return text.String()
}

func inRegions(count int) (specs []string) {
	for i := range count {
		specs = append(specs, fmt.Sprintf("region: eu-west-%d, public: {keyExport: Enabled}", i))
	}
	return specs
}

func TestEachAccountGetsItsOwnRoles(t *testing.T) {
	stack, err := newStack(t, Options{ClusterAccount: home}, homeRole, awayRole)
	require.NoError(t, err)
	require.Len(t, stack.Identities, 2)
	assert.Equal(t, "/team/acm", stack.Identities[0].RolePath+stack.Identities[0].RoleName)
	assert.Equal(t, "aws-acm-issuer-prod", stack.Controller().RoleName)
	assert.Contains(t, stack.Notes, "To print the code for arn:aws:iam::"+away+":role/acm, add --in-account "+away+".")

	stack, err = newStack(t, Options{ClusterAccount: home, InAccount: away}, homeRole, awayRole)
	require.NoError(t, err)
	require.Len(t, stack.Identities, 1)
	trust := stack.Identities[0].Trust.Statement[0]
	assert.Equal(t, map[string]string{"AWS": "arn:aws:iam::" + home + ":root"}, trust.Principal)
	assert.Equal(t, iampolicy.Condition{
		"ArnEquals":    {"aws:PrincipalArn": {"arn:aws:iam::" + home + ":role/aws-acm-issuer-prod"}},
		"StringEquals": {"sts:ExternalId": {"agreed"}},
	}, trust.Condition)
}

func TestLongPoliciesAreSplitWithNothingLost(t *testing.T) {
	stack, err := newStack(t, Options{}, inRegions(8)...)
	require.NoError(t, err)
	var statements []iampolicy.Statement
	for _, policy := range stack.Controller().Policies {
		assert.LessOrEqual(t, policy.Size(), maxManagedPolicySize)
		statements = append(statements, policy.Statement...)
	}
	assert.Greater(t, len(stack.Controller().Policies), 1)
	assert.Equal(t, stack.Controller().Whole.Statement, statements)
	assert.ErrorContains(t, stack.Write(nil, Eksctl), "one inline policy")
}

// The end-to-end tests deploy the CloudFormation output in the simulator. This extends their result to the other formats.
func TestAllFormatsHaveTheSamePolicies(t *testing.T) {
	stack, err := newStack(t, Options{ClusterAccount: home}, awayRole, free)
	require.NoError(t, err)
	var cloudFormation struct {
		Resources map[string]struct {
			Properties struct{ AssumeRolePolicyDocument, PolicyDocument *iampolicy.Document }
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(code(t, stack, CloudFormation)), &cloudFormation))
	trust, permissions := cloudFormation.Resources["Controller"].Properties.AssumeRolePolicyDocument, cloudFormation.Resources["ControllerPolicy0"].Properties.PolicyDocument
	require.NotNil(t, permissions)

	var terraform []*iampolicy.Document
	for _, heredoc := range regexp.MustCompile(`(?s)<<-JSON(.*?)JSON`).FindAllStringSubmatch(code(t, stack, Terraform), -1) {
		var document iampolicy.Document
		require.NoError(t, json.Unmarshal([]byte(heredoc[1]), &document))
		terraform = append(terraform, &document)
	}
	assert.Equal(t, []*iampolicy.Document{trust, permissions}, terraform)

	var eksctl struct {
		IAM struct {
			PodIdentityAssociations, ServiceAccounts []struct{ PermissionPolicy, AttachPolicy *iampolicy.Document }
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(code(t, stack, Eksctl)), &eksctl))
	stack.IRSA = true
	require.NoError(t, yaml.Unmarshal([]byte(code(t, stack, Eksctl)), &eksctl))
	assert.Equal(t, permissions, eksctl.IAM.PodIdentityAssociations[0].PermissionPolicy)
	assert.Equal(t, permissions, eksctl.IAM.ServiceAccounts[0].AttachPolicy)
}

func TestWhatIsRefused(t *testing.T) {
	known := Options{ClusterAccount: home}
	for words, test := range map[string]struct {
		options Options
		specs   []string
	}{
		"pass --cluster-account":     {Options{}, []string{awayRole}},
		"pass --oidc-issuer":         {Options{ClusterAccount: home, IRSA: true}, []string{free}},
		"pass --principal":           {known, []string{strings.Replace(homeRole, "auth: {", "auth: {secretRef: {name: aws}, ", 1)}},
		"nothing in this account":    {Options{ClusterAccount: home, InAccount: away}, []string{free}},
		"not its ARN":                {Options{EKSCluster: "arn:aws:eks:us-east-1:" + home + ":cluster/prod"}, []string{free}},
		"12 digits":                  {Options{ClusterAccount: "1111"}, []string{free}},
		`the text "${"`:              {known, []string{free + `, policy: {allowedNames: ['${file("x")}.example.com']}`}},
		`the text "{{"`:              {known, []string{strings.Replace(homeRole, "team", "{{resolve:ssm:x}}", 1)}},
		`the text "\n"`:              {known, []string{free + `, auth: {secretRef: {name: "a\nresource"}}`}},
		"give some issuers a role":   {known, inRegions(50)},
		"fewer or wider allowedName": {known, []string{free + ", policy: {allowedNames: [" + strings.Repeat("a", maxManagedPolicySize) + "]}"}},
	} {
		_, err := newStack(t, test.options, test.specs...)
		assert.ErrorContains(t, err, words)
	}

	stack, err := newStack(t, known, homeRole)
	require.NoError(t, err)
	assert.ErrorContains(t, stack.Write(nil, Eksctl), "only the controller's own role")
}
