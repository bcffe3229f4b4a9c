package scenarios

import (
	"slices"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// changesTo returns the calls that changed or exported a certificate.
func (w *world) changesTo(arn string) []control.Call {
	calls := w.calls("ExportCertificate", "ImportCertificate", "RenewCertificate", "DeleteCertificate", "AddTagsToCertificate", "RemoveTagsFromCertificate")
	return slices.DeleteFunc(calls, func(call control.Call) bool { return call.Resource != arn })
}

// recreateNamespace deletes the world's namespace, and makes another of the same name.
func (w *world) recreateNamespace() {
	w.t.Helper()
	w.deleteNamespace()
	w.createNamespace()
}

func (w *world) deleteNamespace() {
	w.t.Helper()
	remove[corev1.Namespace](w.in(""), w.namespace)
	w.eventually(func(w *world) { w.False(exists[corev1.Namespace](w.in(""), w.namespace)) })
}

func TestAnotherTenantCannotExportOrDeleteACertificate(t *testing.T) {
	w := newWorld(t)
	ref := w.clusterIssuer(exported, allowsAdoption, deleteSoon)
	arn := w.issue("app", ref)
	before := w.changesTo(arn)
	other := w.neighbour("other")

	other.adopt("adopter", arn, ref, "dnsNames: [app.$DOMAIN]")
	other.warned("Certificate/adopter", "AdoptionRefused", "its tags do not give it to this Secret")
	other.tlsSecret("app", w.bought("app").SecretData(), annotated(v1alpha1.CertificateARNAnnotation, arn))
	own := other.issue("app", ref)
	w.NotEqual(arn, own)

	// Not even a forged status will do, which takes a cluster administrator.
	_, err := w.Kubectl(w.ctx, "patch", "acmcert", other.acmCertificate("app").Name, "--namespace", other.namespace, "--subresource=status",
		"--type=merge", "--patch", `{"status": {"arn": "`+arn+`"}}`)
	w.NoError(err)
	remove[corev1.Secret](other, "app")
	other.requestSays("app-2", cmapi.CertificateRequestReasonPending, "no longer say that it belongs to this Secret")

	other.deleteNamespace()
	w.deleted(own)
	w.Equal(before, w.changesTo(arn))
	w.Equal(arn, w.inStep("app"))
}

func TestAnotherTenantCannotOverwriteOrAttachAnImport(t *testing.T) {
	w := balancerWorld(t)
	w.clusterIssuer(imports, allowsAdoption)
	name := w.namespace
	w.tlsSecret("app", w.bought("app").SecretData(), annotated(v1alpha1.ImportClusterIssuersAnnotation, name))
	arn := w.inStep("app")
	before := w.changesTo(arn)
	other := w.neighbour("other")

	other.tlsSecret("claims", w.bought("app").SecretData(), annotated(v1alpha1.CertificateARNAnnotation, arn))
	other.ingress("named", attachTrue, rules("app"), "tls: [{secretName: claims}]")
	other.ingress("bare", attachTrue, rules("app"))
	other.configuration("config", "")
	other.gateway("app", attachTrue, "listeners: [{name: https, protocol: HTTPS, port: 443, tls: {certificateRefs: [{namespace: "+name+", name: app}]}}]")
	for _, object := range []string{"Ingress/named", "Ingress/bare", "Gateway/app"} {
		other.warned(object, "WaitingForCertificate")
	}
	other.warned("Gateway/app", "WaitingForCertificate", "is in another namespace")
	for _, object := range []string{"Ingress/named", "Ingress/bare", config} {
		other.serves(object)
	}

	other.tlsSecret("adopter", w.bought("app").SecretData(), annotated(v1alpha1.ImportClusterIssuersAnnotation, name, v1alpha1.AdoptARNAnnotation, arn))
	other.warned("Secret/adopter", "AdoptionRefused")
	other.tlsSecret("app", w.bought("app").SecretData(), annotated(v1alpha1.ImportClusterIssuersAnnotation, name, v1alpha1.CertificateARNAnnotation, arn))
	w.NotEqual(arn, other.inStep("app"))
	w.Equal(before, w.changesTo(arn))
}

func TestRecreatedNamespaceMayBeAnotherTeam(t *testing.T) {
	w := newWorld(t)
	ref := w.clusterIssuer(exported)
	w.issuer("acm", free)
	stranger, restored, freeARN := w.issue("stranger", ref), w.issue("restored", ref), w.issue("free")
	backup := get[corev1.Secret](w, "restored")

	w.recreateNamespace()
	w.released(stranger)
	w.issuer("acm", free)
	w.restore(backup)
	w.certificate("restored", ref)
	w.eventually(func(w *world) { w.Equal(restored, w.acmCertificate("restored").Status.ARN) })
	w.Equal(freeARN, w.issue("free"))
	w.NotEqual(stranger, w.issue("stranger", ref))
	w.Len(w.bills(), 3)
}

// restore creates a Secret as a backup tool does.
func (w *world) restore(secret *corev1.Secret) {
	secret = secret.DeepCopy()
	secret.UID, secret.ResourceVersion, secret.ManagedFields = "", "", nil
	w.NoError(w.kube.Create(w.ctx, secret))
}
