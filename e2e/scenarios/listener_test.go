package scenarios

import (
	"strings"
	"testing"

	acmtypes "github.com/aws/aws-sdk-go-v2/service/acm/types"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

func TestAttachmentFollowsItsCertificate(t *testing.T) {
	w := newWorld(t)
	l := w.listener(toNamespace)
	w.issuer("acm", free, deleteSoon)
	first := w.issue("app")
	w.settle()
	w.Empty(w.calls("DescribeListenerCertificates", "DescribeTags"), "without an attachment, Elastic Load Balancing is not called")

	w.attachment("app", l.target())
	w.attachmentSays("app", "Attached", first)
	w.probeListener(l, "own", "app")

	w.certificate("app", "dnsNames: [app.$DOMAIN, www.$DOMAIN]")
	second := w.atRevision("app", 2)
	w.holds(l, l.own, second)
	w.deleted(first)

	w.attachment("app", l.asDefault())
	w.holds(l, second, second, l.own)
	w.annotatedCertificate("app", v1alpha1.ReplaceAnnotation+": now", "dnsNames: [app.$DOMAIN, www.$DOMAIN]")
	third := w.successorOf("app", second)
	w.holds(l, third, third, l.own)
	w.deleted(second)
	w.atRestWithOneCertificate("app")
	w.Empty(w.events("Certificate/app", "Superseded"), "nobody has to move anything")

	remove[v1alpha1.AWSACMAttachment](w, "app")
	w.warned("AWSACMCertificate/"+w.acmCertificate("app").Name, "StillDefault", "Give the listener another default")
	w.holds(l, third, third, l.own)
}

func TestAttachmentPutsBackWhatAnotherToolRemoves(t *testing.T) {
	w := newWorld(t)
	l := w.listener(toCluster)
	w.issuer("acm", free)
	w.attachment("app", l.target())
	arn := w.issue("app")
	w.holds(l, l.own, arn)
	_, err := w.elbConsole().RemoveListenerCertificates(w.ctx, &elb.RemoveListenerCertificatesInput{ListenerArn: &l.arn, Certificates: []types.Certificate{{CertificateArn: &arn}}})
	w.NoError(err)
	w.holds(l, l.own, arn)
}

func TestEditedAttachmentKeepsServingUntilItsNewTargetDoes(t *testing.T) {
	w := newWorld(t)
	old := w.listener(toCluster)
	next := w.listenerWith(old.own, types.ProtocolEnumTls, nil)
	w.issuer("acm", free, deleteSoon)
	arn := w.issue("app")
	w.attachment("app", old.target())
	w.attachmentSays("app", "Attached")

	w.attachment("app", old.target(), "secretName: typo")
	w.attachmentSays("app", "NoCertificate", "Nothing sends the Secret typo")
	w.attachment("app", next.target())
	w.attachmentSays("app", "NoConsent")
	w.settle()
	w.holds(old, old.own, arn)

	_, err := w.elbConsole().AddTags(w.ctx, &elb.AddTagsInput{ResourceArns: []string{next.arn}, Tags: []types.Tag{{Key: new(consentTag), Value: new(toCluster)}}})
	w.NoError(err)
	w.holds(next, next.own, arn)
	w.holds(old, old.own)

	remove[cmapi.Certificate](w, "app")
	w.attachmentSays("app", "NoCertificate")
	w.settle()
	w.settle()
	w.holds(next, next.own, arn)
	remove[v1alpha1.AWSACMAttachment](w, "app")
	w.deleted(arn)
}

func TestDeletionWhileAWSIsDownIsFinishedLater(t *testing.T) {
	w := newWorld(t)
	l, ref := w.listener(toCluster), w.clusterIssuer(free, deleteSoon)
	pasted := w.issue("pasted", ref)
	w.addByHand(l, pasted)
	w.attachment("pasted", l.target())
	w.attachmentSays("pasted", "Attached")
	team := w.neighbour("team")
	staying, leaving := w.issue("app", ref), team.issue("team", ref)
	w.attachment("app", l.target())
	team.attachment("team", l.target())
	w.holds(l, l.own, pasted, staying, leaving)
	w.probeListener(l, "own", "pasted")

	down := w.fault(control.Fault{Kind: control.FaultError})
	for _, name := range []string{"app", "pasted"} {
		remove[v1alpha1.AWSACMAttachment](w, name)
		w.False(exists[v1alpha1.AWSACMAttachment](w, name))
	}
	team.deleteNamespace()
	w.hit(down, 3)
	w.clearFaults()

	w.holds(l, l.own, pasted)
	w.deleted(leaving)
	w.eventually(func(w *world) { w.Empty(w.attachedTags(staying)) })
	w.Equal(staying, w.arnOn("app"))
}

func TestAttachmentThatIsRefusedChangesNothing(t *testing.T) {
	w := newWorld(t)
	own, consent := w.ownCertificate(), map[string]string{consentTag: toNamespace}
	w.issuer("acm", imports)
	w.issuer("ireland", imports, "region: eu-west-1")
	arn := w.importSecret("app")
	w.importSecret("large", keypairtest.Key(keypairtest.RSAKey(4096)))
	w.tlsSecret("abroad", w.bought("abroad").SecretData(), annotated(v1alpha1.ImportIssuersAnnotation, "ireland"))
	w.configure(func(s *control.Settings) { s.Quotas.CertificatesPerLoadBalancer = 1 })
	full := w.listenerWith(own, types.ProtocolEnumHttps, consent)
	w.addByHand(full, w.importSecret("filler"))
	network := w.listenerWith(own, types.ProtocolEnumTls, consent)

	for _, test := range []struct {
		name, secret  string
		listener      listener
		reason, words string
	}{
		{"untagged", "app", w.listenerWith(own, types.ProtocolEnumHttps, nil), "NoConsent", "set it to " + toNamespace},
		{"managed", "app", w.listenerWith(own, types.ProtocolEnumHttps, map[string]string{consentTag: toCluster, "elbv2.k8s.aws/cluster": "prod"}), "ManagedListener", "Load Balancer Controller"},
		{"plain", "app", w.listenerWith("", types.ProtocolEnumHttp, consent), "NoTLSListener", "HTTPS or TLS"},
		{"gone", "app", listener{arn: network.arn[:strings.LastIndex(network.arn, "/")] + "/0123456789abcdef"}, "ListenerNotFound", "spec.listener.arn"},
		{"full", "app", full, "TooManyCertificates", "raise that quota"},
		{"large", "large", network, "UnsupportedKey", "RSA 4096"},
		{"abroad", "abroad", network, "WrongLocation", "goes to eu-west-1"},
	} {
		before := w.listenerWrites(test.listener)
		w.attachment(test.name, test.listener.target(), "secretName: "+test.secret)
		w.attachmentSays(test.name, test.reason, test.words)
		w.Equal(before, w.listenerWrites(test.listener), test.name)
	}
	w.eventually(func(w *world) { w.Empty(w.attachedTags(arn)) })
	w.stuck("acmattach/untagged", "Attachment", "NoConsent", consentTag)

	for spec, words := range map[string]string{
		"{}": "exactly one of listener and configMap",
		network.target() + "\nconfigMap: {name: arns}": "exactly one of listener and configMap",
		"listener: {arn: '" + loadBalancer + "'}":      "must be the ARN of a listener",
		network.target() + "\nsecretName: other/app":   "a Secret in this namespace",
	} {
		w.ErrorContains(w.tryApply(w.attachmentManifest("invalid", spec)), words)
	}
}

func TestAttachmentCannotCrossATenant(t *testing.T) {
	w := newWorld(t)
	private, ref := w.listener(toNamespace), w.clusterIssuer(free)
	common := w.listenerWith(private.own, types.ProtocolEnumHttps, map[string]string{consentTag: toCluster})
	arn := w.issue("app", ref)
	w.attachment("app", common.asDefault())
	w.holds(common, arn, arn, common.own)
	other := w.neighbour("other")
	other.issuer("acm", imports)
	theirs := other.issue("theirs", ref)

	other.attachment("uninvited", private.target(), "secretName: theirs")
	other.attachmentSays("uninvited", "NoConsent", "names another cluster or namespace")

	other.tlsSecret("app", w.bought("app").SecretData(), annotated(v1alpha1.CertificateARNAnnotation, arn))
	other.attachment("app", common.target())
	other.attachmentSays("app", "NoCertificate")

	other.importSecret("own")
	other.attachment("own", common.target())
	other.attachmentSays("own", "UntrustedCertificate", "own.$DOMAIN")

	other.attachment("theirs", common.asDefault())
	other.attachmentSays("theirs", "DefaultTaken", w.namespace+"/app")
	w.holds(private, private.own)
	w.holds(common, arn, arn, common.own, theirs)

	// Not even a forged status will do, which takes a cluster administrator.
	unattached := w.issue("unattached", ref)
	other.issue("forged", ref)
	_, err := w.Kubectl(w.ctx, "patch", "acmcert", other.acmCertificate("forged").Name, "--namespace", other.namespace, "--subresource=status",
		"--type=merge", "--patch", `{"status": {"arn": "`+unattached+`"}}`)
	w.NoError(err)
	other.attachment("forged", common.target())
	other.attachmentSays("forged", "NotOwned")
	found, err := w.inELB(w.ctx, common)
	w.NoError(err)
	w.NotContains(found.Certificates, unattached)
}

func TestAttachmentOfAnExistingCertificate(t *testing.T) {
	w := newWorld(t)
	l := w.listener(toCluster)
	wildcard := w.requestAllByHand(acmtypes.CertificateExportDisabled, map[string]string{"shared": "yes"}, "*")[0]
	w.issuer("acm", free, "existing: {tags: {shared: 'yes'}, fallback: Never}")
	w.certificate("app")
	w.attachment("app", l.target())
	w.holds(l, l.own, wildcard)

	first := w.acmCertificate("app").Name
	w.certificate("app", "dnsNames: [www.$DOMAIN]")
	w.eventually(func(w *world) { w.False(exists[v1alpha1.AWSACMCertificate](w, first)) })
	w.Len(w.listenerWrites(l), 1)

	remove[v1alpha1.AWSACMAttachment](w, "app")
	w.holds(l, l.own)

	team := w.neighbour("team")
	team.certificate("app", w.clusterIssuer(free, "existing: {tags: {shared: 'yes'}, fallback: Never}"))
	team.attachment("app", l.target())
	w.holds(l, l.own, wildcard)
	team.deleteNamespace()
	w.holds(l, l.own)
	w.Empty(w.changesTo(wildcard))
}
