package listener

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

func TestCheckConsent(t *testing.T) {
	type tags = map[string]string
	const key = ownership.ConsentTag
	for name, tc := range map[string]struct {
		listener, loadBalancer tags
		words                  string
	}{
		"the cluster":                  {listener: tags{key: "prod"}},
		"the namespace":                {listener: tags{key: " prod/shop "}},
		"no tag":                       {words: "has no tag"},
		"an empty tag":                 {listener: tags{key: ""}, words: "names another"},
		"another namespace":            {listener: tags{key: "prod/shop-2"}, words: "set it to prod/shop, or to prod"},
		"another cluster":              {listener: tags{key: "prod-2/shop"}, words: "names another"},
		"a wildcard":                   {listener: tags{key: "*"}, words: "names another"},
		"the tag on the load balancer": {loadBalancer: tags{key: "prod"}, words: "belongs on the listener"},
		"LBC's load balancer":          {listener: tags{key: "prod"}, loadBalancer: tags{"elbv2.k8s.aws/cluster": "prod"}, words: "AWS Load Balancer Controller"},
		"Auto Mode's listener":         {listener: tags{key: "prod", "eks:eks-cluster-name": "prod"}, words: "EKS Auto Mode"},
	} {
		t.Run(name, func(t *testing.T) {
			err := CheckConsent(&cloud.ListenerTags{Listener: tc.listener, LoadBalancer: tc.loadBalancer}, "prod", "shop")
			if tc.words == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, tc.words)
			}
		})
	}
}
