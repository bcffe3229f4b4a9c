package cloud_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const serviceAccount = "system:serviceaccount:shop:acm"

func (a *account) newRole(role control.Role) string {
	a.t.Helper()
	role, err := a.sim.PutRole(a.t.Context(), role)
	require.NoError(a.t, err)
	return role.ARN
}

func tokenFor(subject, audience string) string {
	claims := fmt.Appendf(nil, `{"sub":%q,"aud":%q,"exp":%d}`, subject, audience, time.Now().Add(time.Hour).Unix())
	return "e30." + base64.RawURLEncoding.EncodeToString(claims) + ".c2lnbmF0dXJl"
}

func webIdentity(roleARN, subject, token string) cloud.Identity {
	return cloud.Identity{Region: region, SessionName: "test", WebIdentity: &cloud.WebIdentity{
		RoleARN: roleARN, Subject: subject, Token: func(context.Context) (string, error) { return token, nil },
	}}
}

func TestASessionIsKeptUntilItsKeysChange(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	assert.Equal(t, a.sim.ID, a.Account)
	assert.Same(t, a.Session, a.open(a.identity()))
	assert.Len(t, a.calls("GetCallerIdentity"), 1)

	guess := a.identity()
	guess.Keys.SecretAccessKey = "guess"
	requireReason(t, errorOf(a.provider.Session(t.Context(), guess)), cloud.InvalidCredentials)

	require.NoError(t, a.sim.RevokeIdentity(t.Context(), a.sim.Keys.AccessKeyID))
	requireReason(t, errorOf(a.provider.Prove(t.Context(), a.identity())), cloud.InvalidCredentials, "sts:GetCallerIdentity")
}

func TestPartitions(t *testing.T) {
	t.Parallel()
	for region, partition := range map[string]string{
		"eu-west-1":      "aws",
		"cn-north-1":     "aws-cn",
		"us-gov-east-1":  "aws-us-gov",
		"eusc-de-east-1": "aws-eusc",
	} {
		t.Run(region, func(t *testing.T) {
			a := newAccount(t)
			identity := a.identity()
			identity.Region = region
			identity.AssumeRole = &cloud.AssumeRole{RoleARN: "arn:" + partition + ":iam::" + a.Account + ":role/acm"}
			a.Session = a.open(identity)
			assert.Equal(t, "arn:"+partition+":sts::"+a.sim.ID+":assumed-role/acm/test", a.Principal)

			arn := a.request(a.order())
			assert.Contains(t, arn, "arn:"+partition+":acm:"+region+":")
			assert.Equal(t, a.sim.ID, cloud.AccountOf(arn))
			require.NoError(t, errorOf(a.Route53.Zones(t.Context(), time.Minute)))
			assert.Equal(t, region, a.calls("AssumeRole")[0].Region)
			assert.Equal(t, region, a.calls("RequestCertificate")[0].Region)
		})
	}
}

func TestAssumeRoleCrossesAccountsWithTheExternalID(t *testing.T) {
	t.Parallel()
	caller, target := newAccount(t), newAccount(t)
	role, identity := target.newRole(control.Role{Name: "acm", ExternalID: "agreed"}), caller.identity()

	identity.AssumeRole = &cloud.AssumeRole{RoleARN: role, ExternalID: "agreed"}
	assert.Equal(t, target.Account, caller.open(identity).Account)

	identity.AssumeRole = &cloud.AssumeRole{RoleARN: role, ExternalID: "guessed"}
	requireReason(t, errorOf(caller.provider.Session(t.Context(), identity)), cloud.AccessDenied, "sts:AssumeRole", "trust policy")
}

func TestWebIdentitySessionsAreNotShared(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	role := a.newRole(control.Role{Name: "acm", Subjects: []string{serviceAccount}})

	session := a.open(webIdentity(role, serviceAccount, tokenFor(serviceAccount, "sts.amazonaws.com")))
	require.NoError(t, errorOf(session.ACM.List(t.Context(), 0)))
	assert.Equal(t, role, a.calls("ListCertificates")[0].Role)
	assert.Len(t, a.calls("AssumeRoleWithWebIdentity"), 1)

	const stranger = "system:serviceaccount:other:acm"
	_, err := a.provider.Session(t.Context(), webIdentity(role, stranger, tokenFor(stranger, "sts.amazonaws.com")))
	requireReason(t, err, cloud.AccessDenied, "sts:AssumeRoleWithWebIdentity", "trust policy")
}

func TestAFailureToMintATokenIsPassedOn(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	identity, attempts := webIdentity(a.newRole(control.Role{Name: "acm"}), serviceAccount, ""), 0
	identity.WebIdentity.Token = func(context.Context) (string, error) {
		attempts++
		return "", reconcileerr.Blocked("TokenDenied", "Grant it.")
	}

	_, err := a.provider.Session(t.Context(), identity)
	assert.Equal(t, "Grant it.", requireReason(t, err, "TokenDenied").Message)
	assert.Equal(t, 1, attempts)
}

func TestTheControllersOwnIdentity(t *testing.T) {
	a, own := newAccount(t), cloud.Identity{Region: region}
	requireReason(t, errorOf(a.provider.Session(t.Context(), own)), cloud.InvalidCredentials, "no AWS credentials of its own")

	t.Setenv("AWS_ACCESS_KEY_ID", a.sim.Keys.AccessKeyID)
	t.Setenv("AWS_SECRET_ACCESS_KEY", a.sim.Keys.SecretAccessKey)
	assert.Equal(t, a.Principal, a.open(own).Principal)

	empty := cloud.Identity{Region: region, Keys: &cloud.Keys{}}
	requireReason(t, errorOf(a.provider.Session(t.Context(), empty)), cloud.InvalidCredentials)
	assert.Equal(t, "arn:aws:iam::"+a.Account+":user/tenant", a.open(a.newUser("tenant")).Principal)
}
