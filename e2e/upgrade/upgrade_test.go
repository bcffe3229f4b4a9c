package upgrade

import (
	"testing"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

func TestUpgradeBuysNothing(t *testing.T) {
	c := startCluster(t, buildRelease(t, *from))
	c.setUpCases()
	c.probeHosts()
	c.captureFixtures()
	c.forbidMoves()
	objects, facts, spending, changes := c.objects(), c.facts(), c.spending(), c.listenerChanges()
	t.Logf("The previous release left %d objects and %d facts, after %d calls and bills.", len(objects), len(facts), len(spending))

	requireUnchanged := func() {
		c.ElementsMatch(objects, c.objects(), "the upgrade created or deleted an object")
		c.Equal(spending, c.spending(), "the upgrade made a call or caused a bill")
		c.Equal(changes, c.listenerChanges(), "the upgrade changed a listener")
		c.requireFacts(facts)
	}

	c.upgrade()
	requireUnchanged()
	// The second round starts from the status that the new controller wrote in the first.
	c.resyncEachCertificate("first")
	c.resyncEachCertificate("second")
	c.awaitCases()
	requireUnchanged()

	// The tags of the previous release must be enough to find each certificate again, and
	// each Ingress and Gateway must get Certificates of the same names and hosts again.
	certificates := len(c.certificates(""))
	c.kubectl("delete", "certificates", "--all-namespaces", "--selector", v1alpha1.ShimLabel)
	c.kubectl("delete", "awsacmcertificates", "--all-namespaces", "--all", "--wait=false")
	c.awaitCases()
	c.eventually(func(c *cluster) {
		c.Len(c.certificates(""), certificates)
		c.requireFacts(facts)
	})
	c.Equal(spending, c.spending(), "recreating the objects made a call or caused a bill")
	c.Equal(changes, c.listenerChanges(), "recreating the objects changed a listener")
}

func (c *cluster) setUpCases() {
	for _, use := range useCases() {
		c.kubectl("create", "namespace", use.name)
		c.apply(use.name, use.name)
	}
	c.awaitCases()
	for _, use := range useCases() {
		if use.then != nil {
			use.then(c, use.name)
		}
	}
	c.awaitCases()
}

func (c *cluster) awaitCases() {
	c.t.Helper()
	for _, use := range useCases() {
		c.eventually(func(c *cluster) { c.requireReady(use) })
	}
	c.awaitIdle()
}

// upgrade moves to the working tree's chart and controller, and returns once the controller has done its first reconciles.
func (c *cluster) upgrade() {
	c.NoError(c.UpgradeToWorkingTree(c.t.Context(), values))
	c.NoError(c.RestartController(c.t.Context(), sandbox.ControllerOptions{}))
	// A full load balancer keeps its certificates, but has no place free for a replacement, and its users must hear of that.
	for _, use := range useCases() {
		if use.full {
			c.eventually(func(c *cluster) { c.requireWarning(use.name, tooManyCertificates) })
		}
	}
	c.awaitIdle()
}

// resyncEachCertificate brings forward the daily resync, in which the controller compares a certificate with ACM and checks its tags.
// First it lets a made-up AWS resource use each certificate. That resource in a status proves that the running controller wrote the status.
func (c *cluster) resyncEachCertificate(marker string) {
	user := "arn:aws:apigateway:us-east-1::/domainnames/" + marker
	for _, acmCert := range c.acmCertificates("") {
		c.NoError(c.account.SetInUse(c.t.Context(), acmCert.Status.ARN, user))
	}
	start := time.Now()
	c.kubectl("annotate", "awsacmcertificates", "--all-namespaces", "--all", "--overwrite", v1alpha1.RefreshAnnotation+"="+marker)
	c.eventually(func(c *cluster) {
		tagsRead := c.tagsReadSince(start)
		for _, acmCert := range c.acmCertificates("") {
			c.Contains(acmCert.Status.InUseBy, user, "%s/%s was not reconciled", acmCert.Namespace, acmCert.Name)
			c.Contains(tagsRead, acmCert.Status.ARN, "the tags of %s/%s were not read", acmCert.Namespace, acmCert.Name)
		}
	})
}

// tagsReadSince returns the ARNs whose tags someone has read since a time.
func (c *cluster) tagsReadSince(start time.Time) (arns []string) {
	calls, err := c.account.Calls(c.t.Context(), "ListTagsForCertificate")
	c.NoError(err)
	for _, call := range calls {
		if call.Time.After(start) {
			arns = append(arns, call.Resource)
		}
	}
	return arns
}
