package scenarios

import (
	"crypto/ecdsa"
	"crypto/rsa"
	"fmt"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"software.sslmate.com/src/go-pkcs12"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

func TestCertificateBecomesOneACMCertificate(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported, "tags: {team: web}")
	w.issuerSays("acm", metav1.ConditionTrue, "$ACCOUNT")
	arn := w.issue("app")

	w.atRest()
	w.Equal(arn, w.issued("app"))
	w.Equal(arn, w.inStep("app"))
	w.NoError(w.verify("app", "app.$DOMAIN", w.amazonRoot()))
	w.Len(w.calls("RequestCertificate"), 1)
	w.Equal([]control.BillKind{control.BillIssuance}, w.bills())
	w.Len(w.events("Certificate/app", "Billed"), 1)

	tags := w.inACM(arn).Tags
	w.Equal(w.expand("sandbox/$NS/app"), tags[ownerTag])
	w.Equal("web", tags["team"])
	cnames := w.cnames(w.account, w.zone)
	w.Len(cnames, 1)
	w.EqualValues(300, cnames[0].TTL)

	table, err := w.Kubectl(w.ctx, "get", "acmcert", "--namespace", w.namespace, "-o", "wide")
	w.NoError(err)
	w.says(table, "READY", "STATE", "EXPIRES", "Issued", "app.$DOMAIN", arn)
}

func TestClusterIssuer(t *testing.T) {
	w := newWorld(t)
	ref := w.clusterIssuer(exported)
	// An AWSACMIssuer of the same name, in another account, must play no part.
	w.credentials("other", w.newAccount().Keys)
	w.issuer(w.namespace, exported, "auth: {secretRef: {name: other}}")

	w.Contains(w.issue("app", ref), w.account.ID)
	w.NoError(w.verify("app", "app.$DOMAIN", w.amazonRoot()))
	w.Equal(w.account.ID, get[v1alpha1.AWSACMClusterIssuer](w.in(""), w.namespace).Status.Account)
}

func TestKeyTypes(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.certificate("rsa", "privateKey: null")
	w.certificate("p256", "privateKey: {algorithm: ECDSA, encoding: PKCS8}")
	w.certificate("p384", "privateKey: {algorithm: ECDSA, size: 384}")

	for name, algorithm := range map[string]string{"rsa": "RSA_2048", "p256": "EC_prime256v1", "p384": "EC_secp384r1"} {
		w.Equal(algorithm, w.inACM(w.issued(name)).KeyAlgorithm)
		w.NoError(w.verify(name, name+".$DOMAIN", w.amazonRoot()))
	}
	w.IsType(&rsa.PrivateKey{}, w.pair("rsa").PrivateKey)
	w.IsType(&ecdsa.PrivateKey{}, w.pair("p384").PrivateKey)
}

func TestWildcardAndNamesAcrossZones(t *testing.T) {
	w := newWorld(t)
	child := w.createZone(w.account, control.Zone{Name: "dev.$DOMAIN"})
	private := w.createZone(w.account, control.Zone{Name: "api.dev.$DOMAIN", Private: true})
	other := w.createZone(w.account, control.Zone{Name: "$NS.org"})
	w.issuer("acm", exported)
	w.issue("app", `dnsNames: ["*.$DOMAIN", $DOMAIN, api.dev.$DOMAIN, www.$NS.org]`)

	w.NoError(w.verify("app", "anything.$DOMAIN", w.amazonRoot()))
	for _, zone := range []control.Zone{w.zone, child, other} {
		w.Len(w.cnames(w.account, zone), 1, zone.Name)
	}
	w.Empty(w.cnames(w.account, private))
	w.eventually(func(w *world) {
		w.says(strings.Join(w.events("Certificate/app", "Billed"), ""), "3 plain and 1 wildcard")
	})
}

func TestNamesAsPeopleTypeThem(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app", "commonName: www.$DOMAIN", `dnsNames: [B.$DOMAIN., a.$DOMAIN, b.$DOMAIN]`)
	w.ElementsMatch(strings.Fields(w.expand("www.$DOMAIN a.$DOMAIN b.$DOMAIN")), w.inACM(arn).Names)
	w.settle()
	w.Equal(arn, w.issued("app"))

	// The clean form is the same certificate.
	w.certificate("app", `dnsNames: [a.$DOMAIN, b.$DOMAIN, www.$DOMAIN]`)
	w.Equal(arn, w.atRevision("app", 2))
	w.Len(w.bills(), 1)
}

func TestUnicodeName(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", free)
	w.certificate("app", "dnsNames: [bücher.$DOMAIN]")
	w.service("web", byIssuer+", "+v1alpha1.HostsAnnotation+": Bücher.$DOMAIN")
	w.covers("Service/web", "xn--bcher-kva")
	w.warned("Certificate/app", "Unsupported", "Write it as xn--bcher-kva.$DOMAIN")
	w.False(exists[cmapi.CertificateRequest](w, "app-1"), "cert-manager has learnt to request it")
}

func TestLongFirstName(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.issue("app", "dnsNames: ["+strings.Repeat("a", 60)+".$DOMAIN, short.$DOMAIN]")
	w.Equal(w.expand("short.$DOMAIN"), w.leaf("app").Subject.CommonName)
}

func TestIngressShimOfCertManager(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.apply(`
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  annotations:
    cert-manager.io/issuer: acm
    cert-manager.io/issuer-kind: AWSACMIssuer
    cert-manager.io/issuer-group: awsacm.cert-manager.io
spec:
  defaultBackend: {service: {name: web, port: {number: 80}}}
  tls: [{secretName: web-tls, hosts: [web.$DOMAIN]}]`)
	arn := w.issued("web-tls")

	// ACM has added a common name, which the Certificate does not have.
	w.Equal(w.expand("web.$DOMAIN"), w.leaf("web-tls").Subject.CommonName)
	w.settle()
	w.Equal(arn, w.issued("web-tls"))
	w.Len(w.bills(), 1)
}

func TestKeystoreAndSecretTemplate(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app", "keystores: {pkcs12: {create: true, password: changeit, profile: Modern2023}}", "secretTemplate: {annotations: {team: web}}")

	secret := get[corev1.Secret](w, "app")
	key, leaf, _, err := pkcs12.DecodeChain(secret.Data["keystore.p12"], "changeit")
	w.NoError(err)
	w.True(leaf.Equal(w.current(arn)))
	w.Equal(w.pair("app").PrivateKey, key)
	w.Equal("web", secret.Annotations["team"])
}

func TestIgnoredFieldsGetAWarning(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.issue("app", "duration: 240h", "subject: {organizations: [Example]}", "usages: [server auth, client auth]")
	w.warned("Certificate/app", "IgnoredFields", "duration", "subject", "client auth")
}

func TestCertificateBeforeItsIssuer(t *testing.T) {
	w := newWorld(t)
	w.certificate("app")
	w.requestSays("app-1", cmapi.CertificateRequestReasonPending, "not found")

	outage := w.fault(control.Fault{Kind: control.FaultError, Service: control.ServiceSTS})
	w.issuer("acm", exported)
	w.issuerSays("acm", metav1.ConditionFalse, "sts:GetCallerIdentity", "503")
	w.hit(outage, 4)
	w.clearFaults()

	w.issued("app")
	w.Empty(w.events("Certificate/app", "Failed"))
}

func TestRecordsThatACMRevealsSlowly(t *testing.T) {
	w := newWorld(t)
	w.configure(func(s *control.Settings) {
		s.Delays.Describe, s.Delays.Record, s.Delays.List = 3*time.Second, 3*time.Second, 8*time.Second
	})
	w.issuer("acm", exported)
	w.issue("app", "dnsNames: [a.$DOMAIN, b.$DOMAIN]")

	w.Equal("ResourceNotFoundException", w.calls("DescribeCertificate")[0].Error)
	w.Len(w.cnames(w.account, w.zone), 2)
	w.Len(w.calls("RequestCertificate"), 1)
}

func TestTruncatedKeyChangesNothing(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")
	before := w.leaf("app")
	w.settle()
	next := *get[cmapi.Certificate](w, "app").Status.Revision + 1

	w.fault(control.Fault{Kind: control.FaultTruncateKey})
	w.NoError(w.account.ForceRenewal(w.ctx, arn))
	w.requestSays(fmt.Sprint("app-", next), cmapi.CertificateRequestReasonPending, "acm:ExportCertificate cannot be used", "Nothing was changed")
	w.True(before.Equal(w.leaf("app")))

	w.clearFaults()
	w.Equal(arn, w.atRevision("app", next))
	w.inStep("app")
}

func TestChangedNamesMakeANewCertificate(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	old := w.issue("app", "dnsNames: [old.$DOMAIN]")
	w.NoError(w.account.SetInUse(w.ctx, old, loadBalancer))

	w.NoError(w.account.HoldValidation(w.ctx, true))
	w.certificate("app", "dnsNames: [new.$DOMAIN]")
	w.requestSays("app-2", cmapi.CertificateRequestReasonPending, "Waiting for ACM to find")
	w.Equal(old, w.inStep("app"))

	w.NoError(w.account.HoldValidation(w.ctx, false))
	w.NotEqual(old, w.atRevision("app", 2))
	w.acmCertificateSays("app", v1alpha1.ConditionReady, "Superseded", old, loadBalancer)

	w.NoError(w.account.SetInUse(w.ctx, old))
	w.Equal(w.arnOn("app"), w.acmCertificate("app").Status.ARN)

	// Going back costs nothing.
	w.certificate("app", "dnsNames: [old.$DOMAIN]")
	w.Equal(old, w.atRevision("app", 3))
	w.Len(w.bills(), 2)
}

func TestLostObjectsCostNothing(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")

	remove[corev1.Secret](w, "app")
	w.Equal(arn, w.atRevision("app", 2))

	lost := w.acmCertificate("app")
	remove[v1alpha1.AWSACMCertificate](w, lost.Name)
	w.eventually(func(w *world) {
		found := get[v1alpha1.AWSACMCertificate](w, lost.Name)
		w.NotEqual(lost.UID, found.UID)
		w.Equal(arn, found.Status.ARN)
	})
	w.Equal(arn, w.atRevision("app", 2))

	remove[cmapi.Certificate](w, "app")
	remove[corev1.Secret](w, "app")
	w.eventually(func(w *world) { w.Empty(w.acmCertificates("app")) })
	w.Equal(arn, w.issue("app"))

	w.certificate("app", "secretName: renamed")
	w.Equal(arn, w.atRevision("app", 2))
	w.Equal(w.expand("sandbox/$NS/renamed"), w.inACM(arn).Tags[ownerTag])

	w.Len(w.calls("RequestCertificate"), 1)
	w.Len(w.bills(), 1)
}

func TestFiftyAtOnce(t *testing.T) {
	const count = 50
	w := newWorld(t)
	w.issuer("acm", exported)
	for i := range count {
		w.certificate(fmt.Sprint("app", i))
	}
	for i := range count {
		w.issued(fmt.Sprint("app", i))
	}
	w.settle()
	for i := range count {
		w.issued(fmt.Sprint("app", i))
	}
	w.Len(w.ours(), count)
	w.Equal(count, w.stats().BilledNames)
	w.Less(len(w.calls("ChangeResourceRecordSets")), count, "changes are batched")
	stats := w.stats()
	perCertificate := w.calls("RequestCertificate", "DescribeCertificate", "GetCertificate", "ExportCertificate", "ListTagsForCertificate", "AddTagsToCertificate")
	w.LessOrEqual(len(perCertificate)-stats.Throttled, count*9/2, stats.Calls)
}
