package upgrade

import (
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/acm"
	acmtypes "github.com/aws/aws-sdk-go-v2/service/acm/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// otherTool configures a client that does what Terraform would do in the account.
func (c *cluster) otherTool() aws.Config {
	return aws.Config{
		Region: sandbox.Region, BaseEndpoint: new(c.SimulatorURL()),
		Credentials: credentials.NewStaticCredentialsProvider(sandbox.AccessKeyID, sandbox.SecretAccessKey, ""),
	}
}

// requestByHand returns the ARN of an issued certificate that is not the controller's.
func (c *cluster) requestByHand(host string) string {
	ctx := c.t.Context()
	out, err := acm.NewFromConfig(c.otherTool()).RequestCertificate(ctx, &acm.RequestCertificateInput{DomainName: &host, ValidationMethod: acmtypes.ValidationMethodDns})
	c.NoError(err)
	zones, err := c.account.Zones(ctx)
	c.NoError(err)
	c.eventually(func(c *cluster) {
		certificate := c.inACM(*out.CertificateArn)
		for _, record := range certificate.ValidationRecords {
			c.NoError(c.account.SetRecord(ctx, zones[0].ID, record))
		}
		c.Equal(control.StatusIssued, certificate.Status)
	})
	return *out.CertificateArn
}

// createListener returns the ARN of a listener that consents to a namespace's attachments. It serves own.<namespace>.example.com.
func (c *cluster) createListener(namespace string) (arn string) {
	ctx, tool, own := c.t.Context(), elb.NewFromConfig(c.otherTool()), c.requestByHand("own."+namespace+"."+sandbox.Zone)
	balancer, err := tool.CreateLoadBalancer(ctx, &elb.CreateLoadBalancerInput{Name: &namespace, Subnets: []string{"subnet-00000000000000001", "subnet-00000000000000002"}})
	c.NoError(err)
	// Elastic Load Balancing finds a new certificate late.
	c.eventually(func(c *cluster) {
		out, err := tool.CreateListener(ctx, &elb.CreateListenerInput{
			LoadBalancerArn: balancer.LoadBalancers[0].LoadBalancerArn, Protocol: types.ProtocolEnumHttps, Port: new(int32(443)),
			Certificates:   []types.Certificate{{CertificateArn: &own}},
			DefaultActions: []types.Action{{Type: types.ActionTypeEnumFixedResponse, FixedResponseConfig: &types.FixedResponseActionConfig{StatusCode: new("404")}}},
			Tags:           []types.Tag{{Key: new(v1alpha1.Prefix + "attach-from"), Value: new(sandbox.ClusterName + "/" + namespace)}},
		})
		c.NoError(err)
		arn = *out.Listeners[0].ListenerArn
	})
	return arn
}
