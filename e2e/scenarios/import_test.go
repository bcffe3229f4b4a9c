package scenarios

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

// bought returns a certificate of another CA for <name>.$DOMAIN.
func (w *world) bought(name string, options ...keypairtest.Option) *keypairtest.Certificate {
	options = append([]keypairtest.Option{keypairtest.Names(name + "." + w.domain)}, options...)
	return keypairtest.NewCA("Root").Intermediate("Issuing").Leaf(options...)
}

// tlsSecret applies a Secret, which the AWSACMIssuer "acm" imports unless a change says otherwise.
func (w *world) tlsSecret(name string, data map[string][]byte, changes ...func(*corev1.Secret)) {
	secret := &corev1.Secret{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Secret"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{v1alpha1.ImportIssuersAnnotation: "acm"}},
		Type:       corev1.SecretTypeTLS,
		Data:       data,
	}
	for _, change := range changes {
		change(secret)
	}
	manifest, err := json.Marshal(secret)
	w.NoError(err)
	w.apply(string(manifest))
}

func annotated(pairs ...string) func(*corev1.Secret) {
	return func(secret *corev1.Secret) {
		secret.Annotations = map[string]string{}
		for i := 0; i < len(pairs); i += 2 {
			secret.Annotations[pairs[i]] = pairs[i+1]
		}
	}
}

// importSecret applies a Secret with a new certificate, and returns its ARN once ACM holds that.
func (w *world) importSecret(name string, options ...keypairtest.Option) string {
	w.t.Helper()
	w.tlsSecret(name, w.bought(name, options...).SecretData())
	return w.inStep(name)
}

func (w *world) arnsOn(secret string) map[string]string {
	var arns map[string]string
	w.NoError(json.Unmarshal([]byte(get[corev1.Secret](w, secret).Annotations[v1alpha1.CertificateARNsAnnotation]), &arns))
	return arns
}

func TestReimportKeepsTheARN(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports, "tags: {team: web}")
	arn := w.importSecret("app")
	w.NotContains(get[corev1.Secret](w, "app").Data, v1alpha1.ARNDataKey)

	// The garbage collector's first run reads the tags if it meets the certificate before the status has its ARN.
	w.settle()
	tagReads := w.calls("ListTagsForCertificate")
	w.LessOrEqual(len(tagReads), 1)
	patch[corev1.Secret](w, "app", "metadata: {labels: {touched: again}}")
	w.settle()
	w.Len(w.calls("ImportCertificate", "DescribeCertificate", "GetCertificate", "AddTagsToCertificate", "SearchCertificates"), 1)
	w.Equal(tagReads, w.calls("ListTagsForCertificate"))

	w.Equal(arn, w.importSecret("app", keypairtest.Names("app."+w.domain, "www."+w.domain)))
	calls := w.calls("ImportCertificate")
	w.Len(calls, 2)
	w.False(calls[1].HasTags)
	w.Equal("web", w.inACM(arn).Tags["team"])
}

func TestImportedKeyTypes(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports)
	w.Equal("RSA_4096", w.inACM(w.importSecret("rsa", keypairtest.Key(keypairtest.RSAKey(4096)))).KeyAlgorithm)
	w.Equal("EC_secp521r1", w.inACM(w.importSecret("ec", keypairtest.Key(keypairtest.ECKey(521)))).KeyAlgorithm)
}

func TestRefusedReimportGetsANewARN(t *testing.T) {
	t.Parallel()
	usages := func(usages ...x509.ExtKeyUsage) keypairtest.Option {
		return keypairtest.Template(func(c *x509.Certificate) { c.ExtKeyUsage = usages })
	}
	for name, versions := range map[string][2]keypairtest.Option{
		"key size":            {keypairtest.Key(keypairtest.ECKey(256)), keypairtest.Key(keypairtest.ECKey(384))},
		"dropped usage":       {usages(x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageCodeSigning), usages(x509.ExtKeyUsageServerAuth)},
		"rule only ACM knows": {usages(), usages(x509.ExtKeyUsageServerAuth)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.configure(func(s *control.Settings) { s.Assumptions.ReimportRefusesNewUsage = true })
			w.issuer("acm", imports)
			old := w.importSecret("app", versions[0])
			arn := w.importSecret("app", versions[1])
			w.NotEqual(old, arn)
			w.Equal(arn, w.acmCertificate("app").Status.ARN)
			w.warned("Secret/app", "Replacing", old)
			w.Len(w.ours(), 2)
		})
	}
}

func TestImportWhileTaggingIsDenied(t *testing.T) {
	w := newWorld(t)
	denial := w.fault(control.Fault{Kind: control.FaultDeny, Operation: "AddTagsToCertificate"})
	w.issuer("acm", imports)
	w.tlsSecret("app", w.bought("app").SecretData())
	w.warned("Secret/app", "AccessDenied", "acm:AddTagsToCertificate")
	w.hit(denial, 10)

	w.clearFaults()
	w.inStep("app")
	all, err := w.account.Certificates(w.ctx)
	w.NoError(err)
	w.Len(all, 1)
}

func TestImportDeletedInTheConsole(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports)
	old := w.importSecret("app")
	w.NoError(w.account.DeleteCertificate(w.ctx, old))

	w.NotEqual(old, w.inStep("app"))
	w.settle()
	w.Len(w.calls("ImportCertificate"), 2)
}

func TestOneSecretGoesToSeveralRegionsAndAccounts(t *testing.T) {
	w := newWorld(t)
	other := w.newAccount()
	w.credentials("other", other.Keys)
	w.issuer("us", imports)
	w.issuer("eu", imports, "region: eu-west-1")
	w.issuer("partner", imports, "auth: {secretRef: {name: other}}")
	w.clusterIssuer(imports, "region: ap-south-1")
	w.fault(control.Fault{Kind: control.FaultDeny, Operation: "ImportCertificate", Region: "eu-west-1"})
	targets := annotated(v1alpha1.ImportIssuersAnnotation, " us ,\n eu,partner,", v1alpha1.ImportClusterIssuersAnnotation, w.namespace)
	allInStep := func(count int) {
		w.eventually(func(w *world) {
			w.Len(w.arnsOn("app"), count)
			for _, arn := range w.arnsOn("app") {
				w.True(w.current(arn).Equal(w.leaf("app")))
			}
		})
	}

	for range 2 {
		w.tlsSecret("app", w.bought("app").SecretData(), targets)
		allInStep(3)
	}
	w.warned("Secret/app", "AccessDenied", "acm:ImportCertificate")
	w.clearFaults()
	allInStep(4)

	arns := w.arnsOn("app")
	w.Equal(arns["us"], w.arnOn("app"))
	w.Contains(arns["eu"], ":eu-west-1:"+w.account.ID)
	w.Contains(arns["partner"], ":us-east-1:"+other.ID)
	w.Contains(arns[w.namespace], ":ap-south-1:"+w.account.ID)
	w.Len(w.ours(), 3)
}

func TestImmutableSecretThatIsDeletedAndComesBack(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports)
	immutable := func(secret *corev1.Secret) { secret.Immutable = new(true) }
	first := w.bought("app").SecretData()
	w.tlsSecret("app", first, immutable)
	arn := w.inStep("app")

	for _, data := range []map[string][]byte{first, w.bought("app").SecretData()} {
		remove[corev1.Secret](w, "app")
		w.eventually(func(w *world) { w.Empty(w.acmCertificates("app")) })
		w.tlsSecret("app", data, immutable)
		w.Equal(arn, w.inStep("app"))
	}
	w.Len(w.calls("ImportCertificate"), 2, "one import and one reimport")
}

// Such a controller writes the whole Secret back as soon as anything in it differs.
func TestNoFightWithAControllerThatOwnsTheSecret(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", imports)
	arn := w.importSecret("app")
	revert := func(w *world) {
		if w.arnOn("app") != "" {
			edit(w, "app", annotated(v1alpha1.ImportIssuersAnnotation, "acm"))
		}
	}

	revert(w)
	w.Equal(arn, w.inStep("app"))
	w.eventually(func(w *world) {
		revert(w)
		w.NotEmpty(w.events("Secret/app", "Reverted"))
	})
	w.Equal(arn, w.inStep("app"))
	patches := 0
	for _, write := range w.writes() {
		if write.Object.Resource == "secrets" {
			patches++
		}
	}
	w.LessOrEqual(patches, 5)
	w.Len(w.calls("ImportCertificate"), 1)
}

func TestHundredImportsWithAKillBeforeTheReply(t *testing.T) {
	const count = 100
	w := serialWorld(t)
	w.issuer("acm", imports)
	held := w.fault(control.Fault{Kind: control.FaultHoldReply, Operation: "ImportCertificate", Skip: 3, Count: 1})
	for i := range count {
		name := fmt.Sprint("app", i)
		w.tlsSecret(name, w.bought(name).SecretData())
	}
	w.hit(held, 1)
	w.restart()
	w.clearFaults()

	// At one import a second, the rest takes minutes.
	t.Parallel()
	w.within(5*time.Minute, func(w *world) { w.GreaterOrEqual(len(w.ours()), count) })
	for i := range count {
		w.inStep(fmt.Sprint("app", i))
	}
	w.settle()
	all, err := w.account.Certificates(w.ctx)
	w.NoError(err)
	w.Len(all, count)
}
