package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iamcode"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iampolicy"
)

// Issuers in the chart's values: one that needs nothing but the controller's role, and some with every kind of identity.
const (
	oneIssuer     = `clusterIssuers: {free: {region: us-east-1, public: {keyExport: Disabled}}}`
	everyIdentity = `
clusterIssuers:
  billed: {region: us-east-1, public: {keyExport: Enabled}, policy: {allowedNames: ["**.example.com"]}}
  second: {region: us-west-2, public: {keyExport: Disabled}}
  third: {region: eu-west-2, public: {keyExport: Disabled}}
  copies: {region: eu-west-1, import: {}, policy: {adoption: Allow}}
  private:
    region: us-east-1
    auth: {assumeRole: {roleARN: "arn:aws:iam::111122223333:role/pki/private", externalID: agreed}}
    privateCA: {keyExport: Enabled, arn: "arn:aws:acm-pca:us-east-1:111122223333:certificate-authority/1"}
  away:
    region: us-east-1
    public: {keyExport: Disabled, solvers: [{route53: {auth: {assumeRole: {roleARN: "arn:aws:iam::444455556666:role/dns"}}}}]}
issuers:
  shop:
    keys: {region: us-east-1, import: {}, auth: {secretRef: {name: aws}}}
    web: {region: us-east-1, import: {}, auth: {webIdentity: {roleARN: "arn:aws:iam::111122223333:role/web", serviceAccountRef: {name: acm}}}}
`
)

// writeRoles writes the code of each kind of stack into a new directory, and returns the files.
func writeRoles(t *testing.T, format, extension string) (files []string) {
	const home = "111122223333"
	dir := t.TempDir()
	for name, test := range map[string]struct {
		values  string
		options iamcode.Options
	}{
		"one":   {oneIssuer, iamcode.Options{}},
		"irsa":  {oneIssuer, iamcode.Options{ClusterAccount: home, IRSA: true}},
		"every": {everyIdentity, iamcode.Options{ClusterAccount: home}},
		"away":  {everyIdentity, iamcode.Options{ClusterAccount: home, InAccount: "444455556666"}},
	} {
		issuers, err := new(iampolicy.Facts).ReadManifest(strings.NewReader(mustOutput(t, release{values: test.values}.template(t))), "")
		require.NoError(t, err)
		stack, err := iamcode.NewStack(test.options, iampolicy.Facts{ClusterName: "prod", OIDCIssuer: "https://oidc.eks.us-east-1.amazonaws.com/id/1"}, issuers)
		require.NoError(t, err)
		var code strings.Builder
		require.NoError(t, stack.Write(&code, format))
		files = append(files, filepath.Join(dir, name+extension))
		require.NoError(t, os.WriteFile(files[len(files)-1], []byte(code.String()), 0o600))
	}
	return files
}

func requireSuccess(t *testing.T, name string, args ...string) {
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = append(cmd.Environ(), "AWS_EC2_METADATA_DISABLED=true")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, string(out))
}

func TestTerraformPassesTofuFmt(t *testing.T) {
	t.Parallel()
	requireSuccess(t, "tofu", append([]string{"fmt", "-check", "-diff"}, writeRoles(t, iamcode.Terraform, ".tf")...)...)
}
