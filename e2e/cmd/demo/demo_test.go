package main

import (
	"crypto/x509"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

func TestDemoIssuesTheREADMEsCertificateAndServesAnIngress(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(t.Context(), sandbox.Packaged{}, &out), out.String())

	assert.Regexp(t, `AWSACMCertificate +Issued`, out.String())
	assert.Contains(t, out.String(), "arn:aws:acm:us-east-1:111122223333:certificate/")
	assert.Contains(t, out.String(), "Verified TLS 1.3 handshake with app.example.com")
	assert.Regexp(t, `Verified TLS 1\.[23] handshake with shop\.example\.com`, out.String())
	assert.Contains(t, out.String(), "Its key never left ACM")
	assert.Regexp(t, `(?m)^default +ingress/shop +shop\.example\.com +443 +Served .* arn:aws:acm:`, out.String())
}

func TestExtract(t *testing.T) {
	const (
		issuer = "kind: Issuer # a comment\nmetadata: {name: a}\n"
		first  = "kind: Certificate\nmetadata: {name: b}\n"
	)
	page := "```sh\nkind: Secret\nmetadata: {name: c}\n```\n" +
		"```yaml\n- a fragment\n```\n" +
		"```yaml\n" + first + "---\n" + issuer + "```\n" +
		"```yaml\n" + first + "spec: {}\n```\n"

	manifest, err := extract(page, object{"Issuer", "a"}, object{"Certificate", "b"})
	require.NoError(t, err)
	assert.Equal(t, issuer+"---\n"+first, manifest)

	_, err = extract(page, object{"Secret", "c"})
	assert.ErrorContains(t, err, `Secret "c"`)
}

func TestHandshakeVerifies(t *testing.T) {
	chain, key, err := cert.GenerateSelfSignedCertKey(host, nil, nil)
	require.NoError(t, err)
	otherChain, otherKey, err := cert.GenerateSelfSignedCertKey("other.example.com", nil, nil)
	require.NoError(t, err)

	_, err = handshake(t.Context(), chain, key, chain)
	require.NoError(t, err)
	_, err = handshake(t.Context(), chain, key, otherChain)
	assert.ErrorAs(t, err, &x509.UnknownAuthorityError{})
	_, err = handshake(t.Context(), otherChain, otherKey, otherChain)
	assert.ErrorAs(t, err, &x509.HostnameError{})
	_, err = handshake(t.Context(), chain, otherKey, chain)
	assert.ErrorContains(t, err, "does not match")
}
