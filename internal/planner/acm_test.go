package planner_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

// oldListing is an ACM whose listing never changes.
type oldListing struct {
	planner.ACM
	listing *cloud.Listing
}

type oldAccount struct {
	planner.Account
	acm planner.ACM
}

func (a oldAccount) OpenACM(context.Context) planner.ACM { return a.acm }

func (a oldListing) Inventory(context.Context, time.Duration) (*cloud.Listing, error) {
	return a.listing, nil
}

func TestAUsersCertificateServesAsSoonAsItIsIssued(t *testing.T) {
	c := plannertest.NewCluster(t)
	arn := c.ACM.AddPending(cloud.Order{Names: []string{"*.example.com"}, KeyAlgorithm: "RSA_2048"}, nil).ARN
	listing, err := c.ACM.List(t.Context(), 0)
	require.NoError(t, err)
	c.Planner.Account = oldAccount{c.Planner.Account, oldListing{c.ACM, listing}}
	c.ACM.Issue(arn)

	c.Apply("Ingress", "web", "~attach: 'true', "+loadbalancer.IngressARNsAnnotation+": '"+arn+"'", plannertest.Rules("a.example.com"))
	b, err := c.LoadBalancers.Read(t.Context(), c.Affected("Ingress", "web")[0])
	require.NoError(t, err)
	made, err := c.Planner.Plan(t.Context(), b, planner.Location{})
	require.NoError(t, err)
	assert.Equal(t, plan.Attached, made.Assignments[0].Outcomes[0].State)
}
