package scenarios

import (
	"testing"

	acmtypes "github.com/aws/aws-sdk-go-v2/service/acm/types"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"
)

func TestAListenersOwnWildcardOutlastsTheAttachmentThatUsedIt(t *testing.T) {
	w := newWorld(t)
	wildcard := w.requestAllByHand(acmtypes.CertificateExportDisabled, map[string]string{"shared": "yes"}, "*")[0]
	l := w.listenerWith(wildcard, types.ProtocolEnumHttps, map[string]string{consentTag: toCluster})
	w.issuer("acm", free, "existing: {tags: {shared: 'yes'}}")
	w.certificate("app")
	w.attachment("app", l.asDefault())
	w.attachmentSays("app", "Attached", wildcard)
	w.probeListener(l, "app", "terraform")

	w.certificate("app", "dnsNames: [app.$DOMAIN, eu.app.$DOMAIN]")
	own := w.successorOf("app", wildcard)
	w.probeListener(l, "eu.app")
	w.atRestWithOneCertificate("app")
	w.holds(l, own, own, wildcard)
}

func TestAPlaceholderThatWasTheDefaultDoesNotMoveToTheList(t *testing.T) {
	w := newWorld(t)
	placeholder := w.importByHand(w.selfSigned(tenYears, "app").SecretData(), nil)
	l := w.listenerWith(placeholder, types.ProtocolEnumHttps, map[string]string{consentTag: toCluster})
	w.issuer("acm", free)
	arn := w.issue("app")
	w.attachment("app", l.asDefault())
	w.attachmentSays("app", "Attached", arn)
	w.holds(l, arn, arn)
	w.probeListener(l, "app")
}

// Terraform cannot delete its former default while that is in the list, so the user has to learn who put it there.
func TestAnAttachmentNamesTheFormerDefault(t *testing.T) {
	w := newWorld(t)
	l := w.listener(toCluster)
	w.probeListener(l, "own")
	w.issuer("acm", free)
	arn := w.issue("app")
	w.attachment("app", l.asDefault())
	w.holds(l, arn, arn, l.own)
	w.settle()
	w.attachmentSays("app", "Attached", l.own)
	former, err := w.Kubectl(w.ctx, "get", "acmattach", "app", "--namespace", w.namespace, "--output=jsonpath={.status.formerDefault}")
	w.NoError(err)
	w.Equal(l.own, former)
}
