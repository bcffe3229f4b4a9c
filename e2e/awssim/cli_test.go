//go:build neighbours

package awssim_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// cli runs the AWS CLI with none of the developer's AWS settings. It returns
// the output as text, or an error that holds the CLI's complaint.
func (w *world) cli(args ...string) (string, error) {
	none := filepath.Join(w.t.TempDir(), "none")
	cmd := exec.CommandContext(w.t.Context(), "aws", append(args, "--endpoint-url", w.simulator.URL(), "--output", "text")...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + os.Getenv("HOME"),
		"AWS_CONFIG_FILE=" + none,
		"AWS_SHARED_CREDENTIALS_FILE=" + none,
		"AWS_EC2_METADATA_DISABLED=true",
		"AWS_DEFAULT_REGION=" + region,
		"AWS_ACCESS_KEY_ID=" + w.Keys.AccessKeyID,
		"AWS_SECRET_ACCESS_KEY=" + w.Keys.SecretAccessKey,
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("running aws %s (make tools fetches it): %w: %s", args[1], err, &stderr)
	}
	return string(out), nil
}

// fields runs the CLI and returns the words of the answer to a query.
func (w *world) fields(query string, args ...string) []string {
	w.t.Helper()
	out, err := w.cli(append(args, "--query", query)...)
	require.NoError(w.t, err)
	return strings.Fields(out)
}

// blob passes bytes in the one way that both major versions of the CLI agree on.
func (w *world) blob(content []byte) string {
	path := filepath.Join(w.t.TempDir(), "blob")
	require.NoError(w.t, os.WriteFile(path, content, 0o600))
	return "fileb://" + path
}

func TestNeighbourCLIIssuesAndExports(t *testing.T) {
	w := newWorld(t)
	zone := w.fields("HostedZone.Id", "route53", "create-hosted-zone", "--name", "example.org", "--caller-reference", "cli")[0]
	arn := w.fields("CertificateArn", "acm", "request-certificate", "--domain-name", "app.example.org",
		"--validation-method", "DNS", "--key-algorithm", "EC_prime256v1", "--options", "Export=ENABLED")[0]
	record := w.fields("Certificate.DomainValidationOptions[0].ResourceRecord.[Name,Value]", "acm", "describe-certificate", "--certificate-arn", arn)
	require.Len(t, record, 2)

	create := []string{"route53", "change-resource-record-sets", "--hosted-zone-id", zone, "--change-batch", fmt.Sprintf(
		"Changes=[{Action=CREATE,ResourceRecordSet={Name=%s,Type=CNAME,TTL=300,ResourceRecords=[{Value=%s}]}}]", record[0], record[1])}
	assert.Equal(t, []string{"PENDING"}, w.fields("ChangeInfo.Status", create...))
	w.configure(func(s *control.Settings) { s.ChangeBatchEncoding, s.PageSize = control.EncodingErrorResponse, 1 })
	assert.Regexp(t, `\(InvalidChangeBatch\).*but it already exists`, errorOf(w.cli(create...)))
	assert.Equal(t, []string{"NS", "SOA", "CNAME"}, w.fields("ResourceRecordSets[].Type", "route53", "list-resource-record-sets", "--hosted-zone-id", zone))

	certificate := w.awaitOutcome(arn)
	out, err := w.cli("acm", "export-certificate", "--certificate-arn", arn, "--passphrase", w.blob([]byte(passphrase)), "--query", "[Certificate,PrivateKey]")
	require.NoError(t, err)
	assert.Contains(t, out, certificate.PEM)
	assert.Contains(t, out, "BEGIN ENCRYPTED PRIVATE KEY")
}

func TestNeighbourCLIImportsAndLists(t *testing.T) {
	w := newWorld(t, func(s *control.Settings) { s.EmptyPages = true })
	assert.Equal(t, []string{w.ID}, w.fields("Account", "sts", "get-caller-identity"))

	in := selfSigned(t)
	arn := w.fields("CertificateArn", "acm", "import-certificate",
		"--certificate", w.blob(in.Certificate), "--private-key", w.blob(in.PrivateKey), "--tags", "Key=team,Value=web")[0]
	assert.Equal(t, map[string]string{"team": "web"}, w.certificate(arn).Tags)
	assert.Equal(t, []string{arn, "EC-prime256v1"},
		w.fields("CertificateSummaryList[].[CertificateArn,KeyAlgorithm]", "acm", "list-certificates", "--includes", "keyTypes=EC_prime256v1"))

	require.NoError(t, w.SetInUse(t.Context(), arn, "alb"))
	assert.Regexp(t, `\(ResourceInUseException\).*is in use`, errorOf(w.cli("acm", "delete-certificate", "--certificate-arn", arn)))
}

func TestNeighbourCLIReadsTheNetwork(t *testing.T) {
	w := newWorld(t)
	assert.Equal(t, []string{"us-east-1a", "us-east-1-az1", "us-east-1b", "us-east-1-az2"},
		w.fields("Subnets[].[AvailabilityZone, AvailabilityZoneId]", "ec2", "describe-subnets",
			"--filters", "Name=vpc-id,Values="+control.VPCID, "Name=tag:kubernetes.io/role/internal-elb,Values=1"))
	assert.Equal(t, []string{"us-east-1b", "availability-zone"},
		w.fields("AvailabilityZones[].[ZoneName, ZoneType]", "ec2", "describe-availability-zones", "--zone-ids", "us-east-1-az2"))
	assert.Equal(t, []string{"10.0.0.0/16", "associated"},
		w.fields("Vpcs[].CidrBlockAssociationSet[].[CidrBlock, CidrBlockState.State]", "ec2", "describe-vpcs", "--vpc-ids", control.VPCID))
}

func TestNeighbourCLIWritesIngressRules(t *testing.T) {
	w := newWorld(t)
	group := w.securityGroup("web")
	authorize := []string{"ec2", "authorize-security-group-ingress", "--group-id", group, "--ip-permissions", `[{
		"IpProtocol": "tcp", "FromPort": 443, "ToPort": 443, "IpRanges": [{"CidrIp": "0.0.0.0/0"}], "Ipv6Ranges": [{"CidrIpv6": "::/0"}],
		"PrefixListIds": [{"PrefixListId": "pl-1"}], "UserIdGroupPairs": [{"GroupId": "` + group + `"}]}]`}
	require.NoError(t, errorOf(w.cli(authorize...)))
	assert.ErrorContains(t, errorOf(w.cli(authorize...)), "(InvalidPermission.Duplicate)")
	assert.Equal(t, []string{"443", "0.0.0.0/0", "443", "::/0", "443", "pl-1", "443", group}, w.fields(
		"SecurityGroups[].IpPermissions[].[ToPort, IpRanges[0].CidrIp || Ipv6Ranges[0].CidrIpv6 || PrefixListIds[0].PrefixListId || UserIdGroupPairs[0].GroupId]",
		"ec2", "describe-security-groups"))
}
