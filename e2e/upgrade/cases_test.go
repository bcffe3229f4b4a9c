package upgrade

import (
	"fmt"
	"slices"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// useCase is one way in which the previous release is used. To add a case, write its manifest and list it in useCases.
type useCase struct {
	// name is the namespace, and the manifest is testdata/<name>.yaml. A cluster issuer in the manifest must have this name too.
	name string
	// certificates is how many AWSACMCertificates the manifest leads to.
	certificates int
	// balancers is how many Ingresses, Services and LoadBalancerConfigurations get ARNs.
	balancers int
	// hosts are served by a load balancer, and probed. Each stands for <host>.<name>.example.com.
	hosts []string
	// full says that the case's load balancer holds as many certificates as AWS allows.
	full bool
	// since is the first release that can run the case, unless all can.
	since string
	// then, if set, is what else happens under the previous release once the certificates are issued.
	then func(c *cluster, namespace string)
}

// fullSize is how many certificates AWS puts on a listener: the default, and a quota of 25.
const fullSize = 26

// useCases returns the cases that the previous release can run.
func useCases() []useCase {
	var teams []string
	for n := range fullSize {
		teams = append(teams, fmt.Sprint("team", n))
	}
	return slices.DeleteFunc([]useCase{
		{name: "exportable", certificates: 1},
		{name: "free", certificates: 1},
		{name: "private", certificates: 2},
		{name: "import", certificates: 3},
		{name: "ingress", certificates: 3, balancers: 1, hosts: []string{"a", "b", "l"}},
		{name: "gateway", certificates: 2, balancers: 1, hosts: []string{"shop", "one.apps"}, then: addRoutes},
		{name: "renewed", certificates: 1, then: forceRenewal},
		{name: "replaced", certificates: 1, then: replaceKey},
		{name: "service", since: secondRelease, certificates: 2, balancers: 1, hosts: []string{"a", "b"}},
		{name: "routes", since: secondRelease, certificates: 3, balancers: 1, hosts: []string{"one.apps", "set", "blog"}},
		{name: "listener", since: secondRelease, certificates: 2, hosts: []string{"app", "default", "own"}},
		{name: "existing", since: secondRelease, certificates: 1, balancers: 1, hosts: []string{"own"}},
		{name: "full-gateway", since: secondRelease, certificates: fullSize, balancers: 1, hosts: teams, full: true, then: addLateRoute},
		{name: "full-group", since: secondRelease, certificates: fullSize, balancers: fullSize, hosts: teams, full: true},
	}, func(use useCase) bool { return slices.Index(releases(), use.since) > slices.Index(releases(), *from) })
}

// addRoutes comes after the Gateway's first ARNs, which would otherwise wait for the hosts that get no certificate.
func addRoutes(c *cluster, namespace string) {
	c.apply(namespace, "gateway-routes")
	c.awaitAcceptedRoutes()
}

// addLateRoute leaves an issued certificate waiting for a place. It must not take another's in the upgrade.
func addLateRoute(c *cluster, _ string) {
	const namespace = "a-late-team"
	c.kubectl("create", "namespace", namespace)
	c.apply(namespace, "full-gateway-late")
	c.awaitAcceptedRoutes()
	c.eventually(func(c *cluster) {
		c.requireReady(useCase{name: namespace, certificates: 1})
		c.requireWarning(namespace, tooManyCertificates)
	})
}

// awaitAcceptedRoutes makes sure that the routes count: the load balancer controller has accepted each of them.
func (c *cluster) awaitAcceptedRoutes() {
	c.kubectl("wait", "httproutes", "--all-namespaces", "--all", "--timeout", patience.String(),
		`--for=jsonpath={.status.parents[0].conditions[?(@.type=="Accepted")].status}=True`)
}

// forceRenewal does what 'cmctl renew app' does.
func forceRenewal(c *cluster, namespace string) {
	c.eventually(func(c *cluster) {
		certificate := c.certificate(namespace, "app")
		apiutil.SetCertificateCondition(certificate, certificate.Generation,
			cmapi.CertificateConditionIssuing, cmmeta.ConditionTrue, "ManuallyTriggered", "Certificate re-issuance manually triggered")
		c.NoError(c.kube.Status().Update(c.t.Context(), certificate))
	})
	c.awaitSecondRevision(namespace)
}

// replaceKey leaves the replace annotation on the Certificate. The next release must know that it was already carried out.
func replaceKey(c *cluster, namespace string) {
	c.kubectl("annotate", "--namespace", namespace, "certificate/app", v1alpha1.ReplaceAnnotation+"=leaked")
	c.awaitSecondRevision(namespace)
}

func (c *cluster) awaitSecondRevision(namespace string) {
	c.eventually(func(c *cluster) { c.Equal(new(2), c.certificate(namespace, "app").Status.Revision) })
}

func (c *cluster) certificate(namespace, name string) *cmapi.Certificate {
	certificate := &cmapi.Certificate{}
	c.NoError(c.kube.Get(c.t.Context(), client.ObjectKey{Namespace: namespace, Name: name}, certificate))
	return certificate
}
