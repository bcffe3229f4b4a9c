package scenarios

import (
	"fmt"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/cert-manager/cert-manager/pkg/util/pki"
	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

// issueAged makes the first certificates of the account as old as this.
func (w *world) issueAged(age time.Duration) {
	w.configure(func(s *control.Settings) { s.Backdate = age })
}

func TestRenewalWhenCertManagerAsks(t *testing.T) {
	w := newWorld(t)
	w.issueAged(140 * control.Day)
	w.issuer("acm", exported)
	w.certificate("app")

	arn := w.atRevision("app", 2)
	w.settle()
	w.Equal(arn, w.atRevision("app", 2))
	w.Equal(arn, w.inStep("app"))
	w.Greater(time.Until(w.leaf("app").NotAfter), 190*control.Day)
	w.Equal([]control.BillKind{control.BillIssuance, control.BillRenewal}, w.bills())
	w.Len(w.events("Certificate/app", "Billed"), 2)
}

func TestRenewalWaitsForHalfLife(t *testing.T) {
	w := newWorld(t)
	w.issueAged(30 * control.Day)
	w.issuer("acm", exported)
	w.certificate("app", "renewBeforePercentage: 90")

	w.requestSays("app-2", cmapi.CertificateRequestReasonPending, "half the certificate's life", "renewBefore")
	w.warned("Certificate/app", "RenewalTooEarly")
	w.settle()
	w.Empty(w.calls("RenewCertificate"))

	// The remedy ends the wait, at no cost.
	w.certificate("app")
	w.atRevision("app", 2)
	w.Len(w.bills(), 1)
}

func TestForcedRenewal(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")
	first := w.leaf("app")

	w.renew("app")
	w.Equal(arn, w.atRevision("app", 2))
	w.inStep("app")
	w.NotEqual(first.PublicKey, w.leaf("app").PublicKey)

	w.renew("app")
	w.Equal(arn, w.atRevision("app", 3))
	w.warned("Certificate/app", "RenewalRefused", "once a day")
	w.Equal([]control.BillKind{control.BillIssuance, control.BillRenewal}, w.bills())
}

func TestForcedThreeTimesWhileACMKeepsTheOldCertificate(t *testing.T) {
	w := newWorld(t)
	w.configure(func(s *control.Settings) { s.HoldRenewals, s.Assumptions.RepeatedRenewalBills = true, true })
	w.issuer("acm", exported)
	arn := w.issue("app")
	w.settle()
	next := *get[cmapi.Certificate](w, "app").Status.Revision + 1
	name := fmt.Sprint("app-", next)

	for range 3 {
		w.renew("app")
		w.requestSays(name, cmapi.CertificateRequestReasonPending, "renew")
		w.settle()
	}
	w.inStep("app")

	w.NoError(w.account.HoldRenewals(w.ctx, false))
	w.Equal(arn, w.atRevision("app", next))
	w.Len(w.calls("RenewCertificate"), 1)
	w.Len(w.bills(), 2)
	// cert-manager deletes requests by name. With a stale cache it deletes a good one and makes it again, for the same key.
	keys := map[string][]string{}
	for _, request := range seen[cmapi.CertificateRequest](w) {
		csr, err := pki.DecodeX509CertificateRequestBytes(request.Spec.Request)
		w.NoError(err)
		keys[request.Name] = append(keys[request.Name], string(csr.RawSubjectPublicKeyInfo))
	}
	for _, request := range []string{"app-1", name} {
		w.Len(lo.Uniq(keys[request]), 2, "one with cert-manager's key and one with ACM's")
	}
}

func TestLostReplyToRenewalIsNotRepeated(t *testing.T) {
	w := newWorld(t)
	w.configure(func(s *control.Settings) { s.Assumptions.RepeatedRenewalBills = true })
	w.issuer("acm", exported)
	arn := w.issue("app")

	w.fault(control.Fault{Kind: control.FaultDropReply, Operation: "RenewCertificate"})
	w.renew("app")
	w.Equal(arn, w.atRevision("app", 2))
	w.Len(w.calls("RenewCertificate"), 1)
}

func TestSecretFollowsARenewalThatACMStarts(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")

	// The second is possible only because the first was exported.
	for revision := 2; revision <= 3; revision++ {
		w.settle()
		w.NoError(w.account.ForceRenewal(w.ctx, arn))
		w.Equal(arn, w.atRevision("app", revision))
		w.inStep("app")
	}
	w.Empty(w.calls("RenewCertificate"))
	w.Equal([]control.BillKind{control.BillIssuance, control.BillManagedRenewal, control.BillManagedRenewal}, w.bills())
	w.NotEmpty(w.events("Certificate/app", "RenewedInACM"))
}

func TestDisabledRenewalLeavesTheSecretAlone(t *testing.T) {
	w := newWorld(t)
	w.issueAged(140 * control.Day)
	w.issuer("acm", exported)
	arn := w.issue("app", "renewal: {policy: Disabled}")

	w.NoError(w.account.ForceRenewal(w.ctx, arn))
	w.eventually(func(w *world) {
		w.Equal(2, w.inACM(arn).Versions)
		w.Equal(w.inACM(arn).Serial, w.acmCertificate("app").Status.Serial)
	})
	w.settle()
	w.Equal(arn, w.issued("app"))
	w.Empty(w.calls("RenewCertificate"))
}

func TestDeniedRenewalShowsAndMends(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	arn := w.issue("app")

	w.fault(control.Fault{Kind: control.FaultDeny, Operation: "RenewCertificate"})
	w.renew("app")
	w.acmCertificateSays("app", v1alpha1.ConditionRenewalBlocked, "AccessDenied", "acm:RenewCertificate")
	w.requestSays("app-2", cmapi.CertificateRequestReasonPending, "acm:RenewCertificate")

	w.clearFaults()
	w.Equal(arn, w.atRevision("app", 2))
	w.Len(w.bills(), 2)
}

func TestSecretFollowsARenewalWhileAnEditWaits(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported, "limits: {monthlyBudgetUSD: 7}")
	w.configure(func(s *control.Settings) { s.ExactDates = true })
	arn := w.issue("app")
	first := w.leaf("app")
	w.certificate("app", "dnsNames: [app.$DOMAIN, www.$DOMAIN]")
	w.requestSays("app-2", cmapi.CertificateRequestReasonPending, "monthlyBudgetUSD")

	w.NoError(w.account.ForceRenewal(w.ctx, arn))
	w.eventually(func(w *world) { w.False(w.leaf("app").Equal(first)) })
	w.Equal(arn, w.inStep("app"))
	// The edit is not forgotten.
	w.requestSays("app-3", cmapi.CertificateRequestReasonPending, "monthlyBudgetUSD")
	w.Len(w.bills(), 2)

	w.issuer("acm", exported, "limits: {monthlyBudgetUSD: 28}")
	w.Len(w.inACM(w.atRevision("app", 3)).Names, 2)
}
