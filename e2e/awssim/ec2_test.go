package awssim_test

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

type ec2Reply struct {
	Code    string   `xml:"Errors>Error>Code"`
	GroupID string   `xml:"groupId"`
	Groups  []string `xml:"securityGroupInfo>item>groupId"`
	Sources []string `xml:"securityGroupInfo>item>ipPermissions>item>ipRanges>item>cidrIp"`
}

// ec2 sends a signed request. The tests that use the AWS CLI check the wire format.
func (w *world) ec2(action string, parameters ...string) ec2Reply {
	w.t.Helper()
	body := strings.Join(append(parameters, "Version=2016-11-15", "Action="+action), "&")
	req, err := http.NewRequestWithContext(w.t.Context(), http.MethodPost, w.simulator.URL(), strings.NewReader(body))
	require.NoError(w.t, err)
	keys, err := w.config.Credentials.Retrieve(w.t.Context())
	require.NoError(w.t, err)
	require.NoError(w.t, v4.NewSigner().SignHTTP(w.t.Context(), keys, req, fmt.Sprintf("%x", sha256.Sum256([]byte(body))), "ec2", w.config.Region, time.Now()))
	resp, err := http.DefaultClient.Do(req)
	require.NoError(w.t, err)
	defer resp.Body.Close()
	var reply ec2Reply
	require.NoError(w.t, xml.NewDecoder(resp.Body).Decode(&reply))
	return reply
}

func (w *world) securityGroup(name string) string {
	w.t.Helper()
	reply := w.ec2("CreateSecurityGroup", "GroupName="+name, "GroupDescription=test", "VpcId="+control.VPCID,
		"TagSpecification.1.Tag.1.Key=team", "TagSpecification.1.Tag.1.Value="+name)
	require.Empty(w.t, reply.Code)
	return reply.GroupID
}

func TestSecurityGroups(t *testing.T) {
	w := newWorld(t)
	web, db := w.securityGroup("web"), w.securityGroup("db")
	tagged := func(name, value string) []string {
		return w.ec2("DescribeSecurityGroups", "Filter.1.Name="+name, "Filter.1.Value.1="+value).Groups
	}
	assert.Equal(t, []string{db}, tagged("tag:team", "db"))
	require.Empty(t, w.ec2("CreateTags", "ResourceId.1="+web, "Tag.1.Key=team", "Tag.1.Value=db").Code)
	assert.Equal(t, []string{web, db}, tagged("tag:team", "db"))
	require.Empty(t, w.ec2("DeleteTags", "ResourceId.1="+db, "Tag.1.Key=team").Code)
	assert.Equal(t, []string{web}, tagged("tag-key", "team"))

	rule := []string{"GroupId=" + web, "IpPermissions.1.IpProtocol=tcp", "IpPermissions.1.IpRanges.1.CidrIp=10.0.0.0/8"}
	require.Empty(t, w.ec2("AuthorizeSecurityGroupIngress", rule...).Code)
	assert.Equal(t, []string{"10.0.0.0/8"}, w.ec2("DescribeSecurityGroups", "GroupId.1="+web).Sources)
	require.Empty(t, w.ec2("RevokeSecurityGroupIngress", rule...).Code)

	for code, reply := range map[string]ec2Reply{
		"InvalidPermission.NotFound": w.ec2("RevokeSecurityGroupIngress", rule...),
		"InvalidGroup.Duplicate":     w.ec2("CreateSecurityGroup", "GroupName=web", "GroupDescription=test", "VpcId="+control.VPCID),
		"InvalidGroup.NotFound":      w.in("eu-west-1").ec2("DeleteSecurityGroup", "GroupId="+web),
		"InvalidParameterValue":      w.ec2("DescribeSecurityGroups", "Filter.1.Name=colour"),
		"InvalidAction":              w.ec2("RunInstances"),
		"UnauthorizedOperation":      w.under(allowing("ec2:Describe*", "")).ec2("DeleteSecurityGroup", "GroupId="+web),
		"AuthFailure":                w.signing(region, w.Keys.AccessKeyID, "wrong", "").ec2("DescribeSubnets"),
	} {
		assert.Equal(t, code, reply.Code)
	}
}
