package upgrade

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
)

// objects returns the name and UID of every object, in any namespace, that is a step towards a certificate in ACM.
func (c *cluster) objects() []string {
	var all []string
	for _, object := range c.list("", cmapi.SchemeGroupVersion.WithKind(cmapi.CertificateKind),
		cmapi.SchemeGroupVersion.WithKind(cmapi.CertificateRequestKind), v1alpha1.GroupVersion().WithKind(v1alpha1.CertificateKind)) {
		all = append(all, nameOf(object)+" "+string(object.GetUID()))
	}
	return all
}

// facts maps a description, such as "Secret free/app, data", to a value.
type facts map[string]string

func (f facts) addAll(object string, values map[string]string) {
	for key, value := range values {
		f[object+", "+key] = value
	}
}

// facts returns what users and load balancers depend on, in all namespaces. It has no UIDs, so recreating an object changes nothing.
func (c *cluster) facts() facts {
	found := facts{}
	for _, certificate := range c.certificates("") {
		found["Certificate "+certificate.Namespace+"/"+certificate.Name+", spec"] = c.json(certificate.Spec)
	}
	for _, acmCert := range c.acmCertificates("") {
		secret, stored := c.secretOf(&acmCert), c.inACM(acmCert.Status.ARN)
		name := "Secret " + secret.Namespace + "/" + secret.Name
		found.addAll(name, secret.Annotations)
		found[name+", data"] = digest.Of(16, c.json(secret.Data))
		found.addAll(name+", in ACM through "+acmCert.Spec.IssuerRef.String(), stored.Tags)
		found.addAll(name+", in ACM through "+acmCert.Spec.IssuerRef.String(), map[string]string{"ARN": stored.ARN, "serial": stored.Serial})
		found[name+", listeners through "+acmCert.Spec.IssuerRef.String()] = c.json(acmcert.Listeners(&acmCert))
	}
	for _, object := range c.list("", balancerKinds()...) {
		found.addAll(nameOf(object), object.GetAnnotations())
		found[nameOf(object)+", spec"] = c.json(object.Object["spec"])
	}
	for _, object := range c.attachmentsAndConfigMaps("") {
		c.addFields(found, object, []string{"data"}, []string{"status", "arn"}, []string{"status", "arns"}, []string{"status", "listener"})
	}
	for _, object := range c.list("", v1alpha1.GroupVersion().WithKind(v1alpha1.IssuerKind), v1alpha1.GroupVersion().WithKind(v1alpha1.ClusterIssuerKind)) {
		c.addFields(found, object, []string{"status", "spend"})
	}
	for _, listener := range c.listeners() {
		found["Listener "+listener.ARN] = fmt.Sprint(listener.DefaultCertificate, listener.Certificates)
	}
	return found
}

// addFields adds those of the fields that the object has.
func (c *cluster) addFields(found facts, object unstructured.Unstructured, paths ...[]string) {
	for _, path := range paths {
		if value, present, _ := unstructured.NestedFieldNoCopy(object.Object, path...); present {
			found[nameOf(object)+", "+strings.Join(path, ".")] = c.json(value)
		}
	}
}

func nameOf(object unstructured.Unstructured) string {
	return object.GetKind() + " " + object.GetNamespace() + "/" + object.GetName()
}

// requireFacts fails unless every earlier fact is still true. A release may add annotations and tags.
func (c *cluster) requireFacts(earlier facts) {
	current := c.facts()
	maps.DeleteFunc(current, func(key, _ string) bool {
		_, known := earlier[key]
		return !known
	})
	c.Equal(earlier, current)
}

func (c *cluster) json(value any) string {
	text, err := json.Marshal(value)
	c.NoError(err)
	return string(text)
}

// spending returns the account's bills, and each call that could make, renew or end a certificate, even if the call failed.
func (c *cluster) spending() []string {
	all := c.calls("RequestCertificate", "ImportCertificate", "RenewCertificate", "RevokeCertificate", "DeleteCertificate")
	bills, err := c.account.Bills(c.t.Context())
	c.NoError(err)
	for _, bill := range bills {
		all = append(all, fmt.Sprintf("Bill for %s %s", bill.Kind, bill.ARN))
	}
	return slices.Sorted(slices.Values(all))
}

func (c *cluster) calls(operations ...string) (all []string) {
	calls, err := c.account.Calls(c.t.Context(), operations...)
	c.NoError(err)
	for _, call := range calls {
		all = append(all, call.Operation+" "+call.Resource)
	}
	return all
}
