package scenarios

import (
	"fmt"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// refresh brings an AWSACMCertificate's daily check forward.
func (w *world) refresh(secret string) {
	patch[v1alpha1.AWSACMCertificate](w, w.acmCertificate(secret).Name, fmt.Sprintf("metadata: {annotations: {%s: '%s'}}", v1alpha1.RefreshAnnotation, time.Now()))
}

// retryAsAnEditor follows "Retry now" on the troubleshooting page, with no more rights than the role edit.
func (w *world) retryAsAnEditor(certificate string) {
	w.apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: edit},
		roleRef: {kind: ClusterRole, name: edit}, subjects: [{kind: User, name: $NS}]}`)
	w.eventually(func(w *world) {
		_, err := w.Kubectl(w.ctx, "annotate", "certificate", certificate, "--overwrite", v1alpha1.RefreshAnnotation+"=1", "--namespace", w.namespace, "--as", w.namespace)
		w.NoError(err)
	})
}

func TestCertificateThatEndsInAWSIsReplaced(t *testing.T) {
	t.Parallel()
	for _, end := range []string{"deleted", control.StatusRevoked, control.StatusExpired} {
		t.Run(end, func(t *testing.T) {
			w := newWorld(t)
			w.issuer("acm", exported)
			old := w.issue("app")
			if end == "deleted" {
				w.NoError(w.account.DeleteCertificate(w.ctx, old))
			} else {
				w.NoError(w.account.SetStatus(w.ctx, old, end, ""))
			}
			w.NotEqual(old, w.atRevision("app", 2))
			w.inStep("app")
			w.warned("Certificate/app", "Replacing", old)
			w.Len(w.bills(), 2)
		})
	}
}

func TestFreeCertificateThatACMWillNotRenewIsReplaced(t *testing.T) {
	w := newWorld(t)
	w.issueAged(170 * control.Day)
	w.NoError(w.account.HoldValidation(w.ctx, true))
	w.issuer("acm", free)
	w.certificate("app")
	w.acmCertificateSays("app", v1alpha1.ConditionReady, "Validating")

	// The successor must not be born old too.
	held := w.fault(control.Fault{Kind: control.FaultHoldRequest, Operation: "RequestCertificate"})
	w.NoError(w.account.HoldValidation(w.ctx, false))
	w.hit(held, 1)
	w.issueAged(0)
	w.clearFaults()
	w.eventually(func(w *world) { w.Greater(time.Until(w.inACM(w.arnOn("app")).NotAfter), 190*control.Day) })
	w.warned("Certificate/app", "Replacing", "will not renew")
}

func TestValidationRecordThatVanishesIsPutBack(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.issue("app")
	cnames := w.cnames(w.account, w.zone)
	w.NoError(w.account.DeleteRecord(w.ctx, w.zone.ID, cnames[0].Name, "CNAME"))
	w.eventually(func(w *world) { w.Equal(cnames, w.cnames(w.account, w.zone)) })
}

func TestStuckRenewalShowsLongBeforeExpiry(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")
	w.NoError(w.account.SetDelegated(w.ctx, w.zone.ID, false))
	w.NoError(w.account.ForceRenewal(w.ctx, arn))
	w.retryAsAnEditor("app")
	w.acmCertificateSays("app", v1alpha1.ConditionRenewalBlocked, "ZoneNotDelegated", "NS records")
	w.warned("Certificate/app", "ZoneNotDelegated")
	w.True(meta.IsStatusConditionTrue(w.acmCertificate("app").Status.Conditions, v1alpha1.ConditionReady))

	w.NoError(w.account.SetDelegated(w.ctx, w.zone.ID, true))
	w.Equal(arn, w.atRevision("app", 2))
	w.eventually(func(w *world) { w.Len(w.acmCertificate("app").Status.Conditions, 1) })
}

func TestIssuerThatMovesToAnotherAccountReplacesNothing(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported, deleteSoon)
	arn := w.issue("app")

	elsewhere := w.newAccount()
	w.credentials("aws", elsewhere.Keys)
	w.acmCertificateSays("app", v1alpha1.ConditionRenewalBlocked, "AccountChanged", elsewhere.ID, arn)
	w.renew("app")
	w.requestSays("app-2", cmapi.CertificateRequestReasonPending, "Nothing is replaced")
	requests, err := elsewhere.Calls(w.ctx, "RequestCertificate")
	w.NoError(err)
	w.Empty(requests)

	w.credentials("aws", w.account.Keys)
	w.Equal(arn, w.atRevision("app", 2))
}
