package iampolicy

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
)

func issuerManifest(kind, spec string) string {
	return "apiVersion: awsacm.cert-manager.io/v1alpha1\nkind: " + kind + "\nmetadata: {name: acm}\nspec: {" + spec + "}\n"
}

func generate(t *testing.T, kind, spec string, facts Facts) Policies {
	issuers, err := new(Facts).ReadManifest(strings.NewReader("kind: Secret\n---\n"+issuerManifest(kind, spec)), "shop")
	require.NoError(t, err)
	return Generate(facts, issuers...)
}

func text(t *testing.T, document *Document) string {
	encoded, err := json.Marshal(document)
	require.NoError(t, err)
	return string(encoded)
}

func TestPermissions(t *testing.T) {
	const region = "region: us-east-1, "
	for spec, tc := range map[string]struct{ has, lacks []string }{
		region + "public: {keyExport: Disabled}": {
			[]string{`"acm:Export":["DISABLED"]`, `"prod/shop/*"`, "ListHostedZones", `["_*"]`, `Actions":["UPSERT"]`, "DeleteCertificate"},
			[]string{"ExportCertificate", "RenewCertificate", "ImportCertificate", "DomainNames"},
		},
		region + "public: {keyExport: Enabled, solvers: [{manual: {}}, {externalDNS: {}}]}, deletion: {policy: Retain}": {
			[]string{`"acm:Export":["ENABLED"]`, "ExportCertificate", "RenewCertificate", "DeleteCertificate"}, []string{"route53"},
		},
		region + "public: {keyExport: Disabled}, deletion: {policy: Retain}": {nil, []string{"DeleteCertificate"}},
		"region: cn-north-1, public: {keyExport: Enabled, solvers: [{selector: {dnsZones: [Dev.Example.com.]}, route53: {hostedZoneID: /hostedzone/Z1, recordPolicy: Delete}}]}": {
			[]string{"arn:aws-cn:route53:::hostedzone/Z1", "arn:aws-cn:acm:cn-north-1:*:", `["_*.dev.example.com"]`, `["UPSERT","DELETE"]`},
			[]string{"ListHostedZones", "hostedzone/*"},
		},
		"region: us-gov-west-1, public: {keyExport: Disabled, solvers: [{route53: {region: us-east-1}}]}": {
			[]string{"arn:aws:route53:", "arn:aws-us-gov:acm:"}, []string{"arn:aws-us-gov:route53:"},
		},
		region + "public: {keyExport: Enabled}, policy: {allowedNames: ['**.$(NAMESPACE).example.com', Bücher.example.]}": {
			[]string{`["*.shop.example.com","xn--bcher-kva.example"]`, `["_*.shop.example.com","_*.xn--bcher-kva.example"]`}, nil,
		},
		region + "public: {keyExport: Enabled}, existing: {tags: {shared: 'yes'}, arns: [named], fallback: Never}": {
			[]string{`"aws:ResourceTag/shared":["yes"]`, `"Resource":["named"]`, "ExportCertificate"},
			[]string{"Request\"", "RequestCertificate", "AddTags", "RemoveTags", "Delete", "Renew", "route53"},
		},
		region + "public: {keyExport: Disabled}, existing: {all: true}": {[]string{"UseExisting", "RequestCertificate", "route53"}, []string{"ExportCertificate"}},
		region + "privateCA: {keyExport: Disabled, arn: ca}": {
			[]string{`"acm:CertificateAuthority":["ca"]`, "acm-pca:IssueCertificate"}, []string{"route53", "acm:Export"},
		},
		region + "import: {}":                            {[]string{"ImportCertificate", "SearchCertificates"}, []string{"RequestCertificate", "Export", "Adoption"}},
		region + "import: {}, policy: {adoption: Allow}": {[]string{"CompareForAdoption"}, nil},
	} {
		identities := generate(t, "AWSACMIssuer", spec, Facts{ClusterName: "prod"}).Identities
		require.Len(t, identities, 1)
		policy := text(t, identities[0].Policy)
		for _, word := range tc.has {
			assert.Contains(t, policy, word, spec)
		}
		for _, word := range tc.lacks {
			assert.NotContains(t, policy, word, spec)
		}
	}
}

func TestIdentities(t *testing.T) {
	const (
		web, acm, dns = "arn:aws:iam::111111111111:role/web", "arn:aws:iam::222222222222:role/acm", "arn:aws:iam::333333333333:role/dns"
		solver        = "{route53: {hostedZoneID: Z1, auth: {assumeRole: {roleARN: '" + dns + "'}}}}"
	)
	policies := generate(t, "AWSACMClusterIssuer", "region: us-east-1, public: {keyExport: Enabled, solvers: ["+solver+", "+solver+", "+strings.Replace(solver, "Z1", "Z2", 1)+"]}, "+
		"auth: {webIdentity: {roleARN: '"+web+"', serviceAccountRef: {name: sa}}, assumeRole: {roleARN: '"+acm+"', externalID: agreed}}",
		Facts{OIDCIssuer: "https://oidc.example/id", ResourceNamespace: "certs"})
	require.Len(t, policies.Identities, 4)
	top, base, zones, controller := policies.Identities[0], policies.Identities[1], policies.Identities[2], policies.Identities[3]

	assert.Contains(t, text(t, top.Policy), "acm:us-east-1:222222222222:")
	assert.Contains(t, text(t, top.Policy), `"*/*/*"`)
	assert.NotContains(t, text(t, top.Policy), "route53")
	assert.Equal(t, []Statement{trust("AWS", web, "sts:AssumeRole").when("StringEquals", "sts:ExternalId", "agreed")}, top.TrustPolicy.Statement)

	assert.Equal(t, []Statement{allow("AssumeRole", acm, "sts:AssumeRole")}, base.Policy.Statement)
	assert.JSONEq(t, `{"Version": "2012-10-17", "Statement": [{"Sid": "Trust", "Effect": "Allow", "Action": ["sts:AssumeRoleWithWebIdentity"],
		"Principal": {"Federated": "arn:aws:iam::111111111111:oidc-provider/oidc.example/id"},
		"Condition": {"StringEquals": {"oidc.example/id:sub": ["system:serviceaccount:certs:sa"], "oidc.example/id:aud": ["sts.amazonaws.com"]}}}]}`, text(t, base.TrustPolicy))

	var sids []string
	for _, statement := range zones.Policy.Statement {
		sids = append(sids, statement.Sid)
	}
	assert.Equal(t, []string{"ReadZone", "WriteValidationRecords", "ReadZone2", "WriteValidationRecords2"}, sids)
	assert.Equal(t, []Statement{allow("AssumeRole", dns, "sts:AssumeRole", "sts:TagSession")}, controller.Policy.Statement)
	assert.Contains(t, text(t, zones.TrustPolicy), "sts:TagSession")
	assert.Contains(t, strings.Join(policies.Notes, " "), "Replace PRINCIPAL_ARN with the ARN of the controller's own identity")
}

func TestSeveralIssuers(t *testing.T) {
	const keys = "region: us-east-1, import: {}, auth: {secretRef: {name: aws}}"
	inBlog := strings.Replace(issuerManifest("AWSACMIssuer", keys), "{name: acm}", "{name: acm, namespace: blog}", 1)
	issuers, err := new(Facts).ReadManifest(strings.NewReader(strings.Join([]string{
		issuerManifest("AWSACMClusterIssuer", "region: us-east-1, public: {keyExport: Disabled}"),
		issuerManifest("AWSACMClusterIssuer", "region: us-east-1, public: {keyExport: Enabled}"),
		issuerManifest("AWSACMIssuer", keys), inBlog,
	}, "---\n")), "shop")
	require.NoError(t, err)

	identities := Generate(Facts{ClusterName: "prod"}, issuers...).Identities
	require.Len(t, identities, 3, "two Secrets of one name hold two identities")
	controller := text(t, identities[0].Policy)
	assert.Equal(t, 2, strings.Count(controller, "acm:RequestCertificate"))
	assert.Equal(t, 1, strings.Count(controller, "route53:ChangeResourceRecordSets\""), "a statement that both need stands once")
	assert.NotContains(t, text(t, identities[1].Policy), "prod/blog/")
	assert.NotContains(t, text(t, identities[2].Policy), "prod/shop/")
}

func TestManifestsAsPeopleSaveThem(t *testing.T) {
	clean := issuerManifest("AWSACMIssuer", "region: us-east-1, import: {}")
	want, err := new(Facts).ReadManifest(strings.NewReader(clean), "shop")
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, input := range map[string]string{
		"CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "a byte-order mark": "\ufeff---\n" + clean, "UTF-16": utf16,
		"a List": "apiVersion: v1\nkind: List\nitems:\n- " + strings.ReplaceAll(clean, "\n", "\n  "),
	} {
		got, err := new(Facts).ReadManifest(strings.NewReader(input), "shop")
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestManifestsThatAreRefused(t *testing.T) {
	for input, words := range map[string]string{
		"":  "no issuer",
		"[": "not YAML",
		issuerManifest("AWSACMIssuer", "import: {}"):                                       "spec.region",
		issuerManifest("AWSACMIssuer", "region: r"):                                        "exactly one",
		issuerManifest("AWSACMIssuer", "region: r, public: {}"):                            "keyExport",
		issuerManifest("AWSACMIssuer", "region: r, import: {}, policy: {allowedName: []}"): "allowedName",
	} {
		_, err := new(Facts).ReadManifest(strings.NewReader(input), "shop")
		assert.ErrorContains(t, err, words)
	}
}

func TestATrustPolicyFitsOrSaysSo(t *testing.T) {
	const spec = "region: us-east-1, import: {}, auth: {webIdentity: {roleARN: 'arn:aws:iam::111111111111:role/web', serviceAccountRef: {name: sa}}}"
	facts := Facts{ClusterName: "prod", OIDCIssuer: "https://oidc.eks.us-east-1.amazonaws.com/id/EXAMPLED539D4633E53DE1B71EXAMPLE0"}
	for teams, fits := range map[int]bool{5: true, 100: false} {
		var issuers []issuer.Issuer
		for team := range teams {
			issuers = append(issuers, lo.Must(new(Facts).ReadManifest(strings.NewReader(issuerManifest("AWSACMIssuer", spec)), fmt.Sprint("team", team)))...)
		}
		policies := Generate(facts, issuers...)
		trust := policies.Identities[0].TrustPolicy
		assert.Equal(t, teams, strings.Count(text(t, trust), "system:serviceaccount:team"))
		assert.Equal(t, fits, trust.Size() <= maxTrustPolicySize)
		assert.Equal(t, fits, !strings.Contains(strings.Join(policies.Notes, ""), "Role trust policy length"))
	}
}

func TestThePrincipalIsChecked(t *testing.T) {
	const pasted = " arn:aws:iam::111122223333:role/path/ci\n"
	require.NoError(t, (&Facts{Principal: pasted}).Check())
	for principal, valid := range map[string]bool{
		"": true, "arn:aws:iam::111122223333:role/path/ci": true, "arn:aws-cn:iam::111122223333:user/a@example.com": true, "arn:aws:iam::111122223333:root": true,
		"*": false, "ci": false, "111122223333": false, "arn:aws:sts::111122223333:assumed-role/ci/session": false,
	} {
		assert.Equal(t, valid, (&Facts{Principal: principal}).Check() == nil, principal)
	}
}
