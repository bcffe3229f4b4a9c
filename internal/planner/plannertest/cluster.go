// Package plannertest adds load balancers to storetest's cluster in memory, for the unit tests of the attacher and the shim.
//
// In its YAML, ~ stands for the prefix of our annotations. An object's namespace is "shop" unless it names another.
package plannertest

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	fakediscovery "k8s.io/client-go/discovery/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store/storetest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
)

// Namespace is the default namespace, and SharedNamespace is the one whose certificates all namespaces may use.
const (
	Namespace       = "shop"
	SharedNamespace = "shared"
)

// Cluster starts with the IngressClass alb, the GatewayClasses alb and nlb, and the cluster issuers free, billed, private and import.
type Cluster struct {
	*storetest.Cluster
	LoadBalancers *loadbalancer.Reader
	Planner       *planner.Planner
	ACM           *cloudtest.ACM
	// Discovery lists the kinds that are served.
	Discovery *fakediscovery.FakeDiscovery

	t *testing.T
}

// NewCluster returns a Cluster. With namespaces, it is that of an install which is limited to them.
func NewCluster(t *testing.T, namespaces ...string) *Cluster {
	t.Helper()
	c := &Cluster{t: t, Discovery: &fakediscovery.FakeDiscovery{Fake: &clienttesting.Fake{}}}
	c.Serve("gateway.networking.k8s.io/v1", "GatewayClass", "Gateway", "ListenerSet", "HTTPRoute", "GRPCRoute", "TLSRoute")
	c.Serve("gateway.k8s.aws/v1", "LoadBalancerConfiguration")
	c.Serve("elbv2.k8s.aws/v1beta1", "IngressClassParams")
	c.Cluster = storetest.NewCluster(t, func(base *storetest.Cluster, options *store.Options) {
		objects := struct {
			client.Reader
			client.FieldIndexer
		}{base.Client, base}
		var err error
		c.LoadBalancers, err = loadbalancer.NewReaderOver(t.Context(), objects, c.Discovery, loadbalancer.Options{Enabled: true, AgentMode: true, Namespaces: namespaces})
		require.NoError(t, err)
		options.LoadBalancers, options.AgentIssuer, options.Attachments = c.LoadBalancers, "import", true
	})
	c.ACM = cloudtest.NewACM(c.Clock)
	c.Planner = planner.New(planner.Options{
		Account:     account{c.ACM},
		ClusterName: c.Install.ClusterName, Store: c.Store, Issuers: c.Issuers, LoadBalancers: c.LoadBalancers, InventoryInterval: time.Minute,
		Open:  func(context.Context, issuer.Issuer) (listener.AWS, error) { return listener.AWS{ACM: c.ACM}, nil },
		Clock: c.Clock, Shared: []string{SharedNamespace}, Roots: x509.NewCertPool(),
	})
	c.Apply("IngressClass", "/alb", "", "controller: ingress.k8s.aws/alb")
	c.Apply("GatewayClass", "/alb", "", "controllerName: gateway.k8s.aws/alb")
	c.Apply("GatewayClass", "/nlb", "", "controllerName: gateway.k8s.aws/nlb")
	c.Issuer("/free", "public: {keyExport: Disabled}")
	c.Issuer("/billed", "public: {keyExport: Enabled}")
	c.Issuer("/private", "privateCA: {arn: 'arn:ca', keyExport: Disabled}")
	c.Issuer("/import", "import: {}")
	return c
}

// account is the one of the fake ACM.
type account struct{ acm *cloudtest.ACM }

func (account) Locate(context.Context) (planner.Location, error) {
	return planner.Location{Region: cloudtest.Region, Account: cloudtest.Account}, nil
}

func (a account) OpenACM(context.Context) planner.ACM { return a.acm }

// Serve adds kinds to the Discovery.
func (c *Cluster) Serve(groupVersion string, kinds ...string) {
	list := &metav1.APIResourceList{GroupVersion: groupVersion}
	for _, kind := range kinds {
		list.APIResources = append(list.APIResources, metav1.APIResource{Kind: kind})
	}
	c.Discovery.Resources = append(c.Discovery.Resources, list)
}

// Key reads "name", "namespace/name", or "/name" for an object that is in no namespace.
func Key(name string) client.ObjectKey {
	if namespace, rest, found := strings.Cut(name, "/"); found {
		return client.ObjectKey{Namespace: namespace, Name: rest}
	}
	return client.ObjectKey{Namespace: Namespace, Name: name}
}

func empty(kind, name string) *unstructured.Unstructured {
	apiVersions := map[string]string{
		"Service": "v1", "Secret": "v1", "Namespace": "v1", "Ingress": "networking.k8s.io/v1", "IngressClass": "networking.k8s.io/v1",
		"LoadBalancerConfiguration": "gateway.k8s.aws/v1", "IngressClassParams": "elbv2.k8s.aws/v1beta1",
		"Certificate": "cert-manager.io/v1", "ClusterIssuer": "cert-manager.io/v1",
		v1alpha1.IssuerKind: v1alpha1.GroupVersion().String(), v1alpha1.ClusterIssuerKind: v1alpha1.GroupVersion().String(),
	}
	object := &unstructured.Unstructured{}
	object.SetAPIVersion(cmp.Or(apiVersions[kind], "gateway.networking.k8s.io/v1"))
	object.SetKind(kind)
	object.SetNamespace(Key(name).Namespace)
	object.SetName(Key(name).Name)
	return object
}

// Object reads an object.
func (c *Cluster) Object(kind, name string) *unstructured.Unstructured {
	c.t.Helper()
	object := empty(kind, name)
	c.Get(object)
	return object
}

// Affected returns the load balancers that a change of an object queues.
func (c *Cluster) Affected(kind, name string) []loadbalancer.Key {
	c.t.Helper()
	var object client.Object = empty(kind, name)
	switch kind {
	case "Ingress":
		object = &networkingv1.Ingress{}
	case "Service":
		object = &corev1.Service{}
	}
	require.NoError(c.t, c.Client.Get(c.t.Context(), Key(name), object))
	keys, err := c.LoadBalancers.Affected(c.t.Context(), object)
	require.NoError(c.t, err)
	return keys
}

// Apply creates an object, or replaces its spec and adds annotations. It takes the insides of two YAML flow mappings.
// An empty spec leaves the spec as it is, and an annotation with the value null is removed.
func (c *Cluster) Apply(kind, name, annotations, spec string) {
	c.t.Helper()
	object := empty(kind, name)
	require.NoError(c.t, client.IgnoreNotFound(c.Client.Get(c.t.Context(), Key(name), object)))
	var changes map[string]*string
	require.NoError(c.t, yaml.Unmarshal([]byte("{"+strings.ReplaceAll(annotations, "~", v1alpha1.Prefix)+"}"), &changes))
	merged := map[string]string{}
	for key, value := range object.GetAnnotations() {
		merged[key] = value
	}
	for key, value := range changes {
		delete(merged, key)
		if value != nil {
			merged[key] = *value
		}
	}
	object.SetAnnotations(merged)
	if spec != "" {
		parsed := &unstructured.Unstructured{}
		require.NoError(c.t, yaml.Unmarshal([]byte("{kind: "+kind+", spec: {"+spec+"}}"), parsed))
		object.Object["spec"] = parsed.Object["spec"]
	}
	if object.GetResourceVersion() == "" {
		c.Create(object)
	} else {
		require.NoError(c.t, c.Client.Update(c.t.Context(), object))
	}
}

// Issuer applies an AWSACMIssuer in the load balancers' region, or for "/name" an AWSACMClusterIssuer.
func (c *Cluster) Issuer(name, spec string) {
	c.t.Helper()
	kind := v1alpha1.IssuerKind
	if Key(name).Namespace == "" {
		kind = v1alpha1.ClusterIssuerKind
	}
	if !strings.Contains(spec, "region:") {
		spec += ", region: " + cloudtest.Region
	}
	c.Apply(kind, name, "", spec)
	c.Check(name, cloudtest.Account)
}

// Check records that an issuer's credentials belong to an account, or for "" that AWS refuses them.
func (c *Cluster) Check(name, account string) {
	c.t.Helper()
	var by issuer.Issuer = &v1alpha1.AWSACMIssuer{}
	if Key(name).Namespace == "" {
		by = &v1alpha1.AWSACMClusterIssuer{}
	}
	require.NoError(c.t, c.Client.Get(c.t.Context(), Key(name), by))
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue, ObservedGeneration: by.GetGeneration()}
	if account == "" {
		ready.Status, ready.Message = metav1.ConditionFalse, "AWS refuses the credentials."
	}
	c.UpdateStatus(by, func() { by.GetStatus().Account, by.GetStatus().Conditions = account, []metav1.Condition{ready} })
}

// Rules returns the spec of an Ingress of the class alb, with a rule for each host.
func Rules(hosts ...string) string {
	var rules []string
	for _, host := range hosts {
		rules = append(rules, fmt.Sprintf("{host: '%s', http: {paths: [{backend: {service: {name: web}}}]}}", host))
	}
	return "ingressClassName: alb, rules: [" + strings.Join(rules, ", ") + "]"
}

// Gateway applies the Gateway infra/edge and its configuration infra/edge. Its one listener is for HTTPS, and has these further fields.
func (c *Cluster) Gateway(annotations, listener string) {
	c.t.Helper()
	c.Apply("LoadBalancerConfiguration", "infra/edge", "", "")
	c.Apply("Gateway", "infra/edge", annotations, "gatewayClassName: alb, allowedListeners: {namespaces: {from: All}}, "+
		"infrastructure: {parametersRef: {group: gateway.k8s.aws, kind: LoadBalancerConfiguration, name: edge}}, "+
		"listeners: [{name: https, protocol: HTTPS, port: 443, "+listener+"}]")
}

// Route applies an HTTPRoute for the Gateway infra/edge.
func (c *Cluster) Route(name, annotations string, hosts ...string) {
	c.t.Helper()
	c.Apply("HTTPRoute", name, annotations, "parentRefs: [{namespace: infra, name: edge}], hostnames: ['"+strings.Join(hosts, "', '")+"']")
}

// Request applies a Certificate that names a cluster issuer, and returns its AWSACMCertificate, which has no status yet.
func (c *Cluster) Request(name, clusterIssuer string, hosts ...string) *acmcert.ACMCertificate {
	c.t.Helper()
	c.Apply("Certificate", name, "", fmt.Sprintf("secretName: %s, dnsNames: ['%s'], issuerRef: {group: %s, kind: %s, name: %s}",
		Key(name).Name, strings.Join(hosts, "', '"), v1alpha1.Group, v1alpha1.ClusterIssuerKind, clusterIssuer))
	certificate := &cmapi.Certificate{ObjectMeta: metav1.ObjectMeta{Namespace: Key(name).Namespace, Name: Key(name).Name}}
	c.Get(certificate)
	desired, err := c.Store.DesiredState(c.t.Context(), Key(name))
	require.NoError(c.t, err)
	acmCert := acmcert.New(certificate.Namespace, desired.Targets[0].Spec, desired.Owner())
	c.Create(acmCert)
	return acmCert
}

// Issue is Request, after which ACM issues the certificate. It returns the ARN.
func (c *Cluster) Issue(name, clusterIssuer string, hosts ...string) string {
	c.t.Helper()
	acmCert := c.Request(name, clusterIssuer, hosts...)
	issued := c.ACM.AddIssued(cloud.Order{Names: hosts, CAARN: acmCert.Spec.Request.CAARN, KeyAlgorithm: "RSA_2048"}, nil)
	if acmCert.Spec.Region != cloudtest.Region {
		issued.ARN = strings.Replace(issued.ARN, cloudtest.Region, acmCert.Spec.Region, 1)
	}
	c.setIssued(acmCert, issued.ARN, hosts, string(issued.Pair.ChainPEM()))
	return issued.ARN
}

// Import applies a Secret with these annotations, which must ask for an import, and imports a certificate. It returns the ARN.
func (c *Cluster) Import(name, annotations string, certificate *keypairtest.Certificate) string {
	c.t.Helper()
	c.Apply("Secret", name, annotations, "")
	desired, err := c.Store.DesiredState(c.t.Context(), Key(name))
	require.NoError(c.t, err)
	acmCert := acmcert.New(Key(name).Namespace, desired.Targets[0].Spec, desired.Owner())
	c.Create(acmCert)
	imported := c.ACM.AddImported(&keypair.Pair{Leaf: certificate.X509, Key: certificate.Key}, nil)
	c.setIssued(acmCert, imported.ARN, certificate.X509.DNSNames, string(certificate.ChainPEM()))
	return imported.ARN
}

func (c *Cluster) setIssued(acmCert *acmcert.ACMCertificate, arn string, names []string, chain string) {
	c.UpdateStatus(acmCert, func() {
		acmCert.Status = v1alpha1.CertificateStatus{
			ARN: arn, State: v1alpha1.StateIssued, DNSNames: names, Serial: "01", Chain: chain, NotAfter: new(metav1.NewTime(c.Clock.Now().AddDate(0, 6, 0))),
			Conditions: []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionTrue}},
		}
	})
}

// Block makes an AWSACMCertificate not ready, for a reason.
func (c *Cluster) Block(acmCert *acmcert.ACMCertificate, reason string) {
	c.t.Helper()
	c.UpdateStatus(acmCert, func() {
		acmCert.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: reason}}
	})
}

// Told returns the Events on an object as lines of the form "Warning Reason: message".
func (c *Cluster) Told(name string) string {
	var lines []string
	for _, event := range c.Events {
		if object, ok := event.Object.(client.Object); ok && client.ObjectKeyFromObject(object) == Key(name) {
			lines = append(lines, fmt.Sprintf("%s %s: %s", event.Type, event.Reason, event.Message))
		}
	}
	return strings.Join(lines, "\n")
}
