package scenarios

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cost"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

func dnsNames(hosts ...string) string {
	return `dnsNames: ["` + strings.Join(hosts, `.$DOMAIN", "`) + `.$DOMAIN"]`
}

// counts waits until so many names count towards the limits of the issuer "acm".
func (w *world) counts(names int) {
	w.t.Helper()
	w.eventually(func(w *world) {
		w.EqualValues(names, limits.Spent(get[v1alpha1.AWSACMIssuer](w, "acm").Status.Usage, time.Now()).BilledNames)
	})
}

func TestEditsWhileValidationIsStuckAreBilledOnce(t *testing.T) {
	w := newWorld(t)
	w.NoError(w.account.SetDelegated(w.ctx, w.zone.ID, false))
	w.issuer("acm", exported)
	hosts := []string{"a", "b", "c", "d"}
	for i := range hosts {
		w.certificate("app", dnsNames(hosts[:i+1]...))
		w.eventually(func(w *world) {
			w.Len(w.calls("RequestCertificate"), i+1)
			w.Len(w.ours(), 1)
		})
	}

	w.NoError(w.account.SetDelegated(w.ctx, w.zone.ID, true))
	w.issued("app")
	w.Len(w.bills(), 1)
	w.Equal(4, w.stats().BilledNames)
	w.counts(4)
}

func TestFailedRequestsLeaveRoomForTheCorrection(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", withSolvers("{manual: {}}"), "limits: {billedNamesPerDay: 12}")
	w.certificate("app", `dnsNames: ["*.$DOMAIN", app.shop.svc.cluster.local]`)
	w.warned("Certificate/app", "Replacing", "INVALID_PUBLIC_DOMAIN")

	w.certificate("app", dnsNames("*"))
	w.issuer("acm", exported, "limits: {billedNamesPerDay: 12}")
	w.issued("app")
	w.Equal([]control.BillKind{control.BillIssuance}, w.bills())
	w.counts(10)
}

func TestClientCertificateIsNotBoughtFromAPublicIssuer(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.certificate("app", "usages: [client auth, digital signature]")
	w.warned("Certificate/app", "Unsupported", "client auth", "spec.privateCA")
	w.Empty(w.calls("RequestCertificate"))

	w.issue("app", "usages: [server auth, digital signature]")
	w.Len(w.bills(), 1)
}

func TestNothingIsBoughtInAnotherRegionThanTheLoadBalancers(t *testing.T) {
	w := balancerWorld(t)
	w.ingress("web", v1alpha1.IssuerAnnotation+": far")
	w.warned("Ingress/web", "IssuerNotFound", "far")
	w.issuer("far", exported, "region: eu-west-1")
	w.warned("Ingress/web", "WrongLocation", "eu-west-1", sandbox.Region)
	w.Empty(w.acmCertificates("web-ingress-tls"))

	w.issuer("near", exported)
	w.ingress("web", v1alpha1.IssuerAnnotation+": near")
	w.eventually(func(w *world) { w.Contains(w.object("Ingress/web").GetAnnotations()[ingressARNs], sandbox.Region) })
}

func TestRapidEditsAreBoughtOnceTheyHaveSettled(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", exported)
	w.issue("app", dnsNames("typo0"))
	w.certificate("app", dnsNames("typo1"))
	w.atRevision("app", 2)
	for _, host := range []string{"typo2", "typo3", "typo4", "right"} {
		w.certificate("app", dnsNames(host))
		w.eventually(func(w *world) {
			w.True(slices.ContainsFunc(w.acmCertificates("app"), func(acmCert v1alpha1.AWSACMCertificate) bool {
				ready := meta.FindStatusCondition(acmCert.Status.Conditions, v1alpha1.ConditionReady)
				return acmCert.Spec.Request.DNSNames[0] == host+"."+w.domain && ready != nil && ready.Reason == "Settling"
			}))
		})
	}
	w.requestSays("app-3", cmapi.CertificateRequestReasonPending, "limits.settleTime", "cmctl renew")
	w.Len(w.calls("RequestCertificate"), 2)

	w.issuer("acm", exported, "limits: {settleTime: 3s}")
	w.Equal([]string{"right." + w.domain}, w.inACM(w.atRevision("app", 3)).Names)
	w.Len(w.bills(), 3)
}

func TestABudgetHoldsPurchasesAndCostShowsTheSpend(t *testing.T) {
	w := newWorld(t)
	w.issueAged(140 * control.Day)
	w.issuer("acm", exported, "limits: {monthlyBudgetUSD: 10}")
	w.certificate("app")
	w.atRevision("app", 2)
	w.issueAged(0)
	w.certificate("late")
	w.warned("Certificate/late", "BudgetReached", "limits.monthlyBudgetUSD", "14.00")
	w.Equal(14.0, w.metric("issuer_monthly_spend_usd", `certificate_namespace="$NS"`), "the renewal that was due went on")
	w.Equal(10.0, w.metric("issuer_monthly_budget_usd", `namespace="$NS"`))
	w.Equal(1.0, w.metric("yearly_quota_used", `account="$ACCOUNT"`))

	spent := decoded[cost.Report](w, w.plugin("cost", "-o", "json"), 0)
	w.Equal(pricing.Dollars(14), spent.Total.ThisMonth)
	w.GreaterOrEqual(spent.Total.Renewals, pricing.Dollars(14))
	w.says(w.plugin("cost").stdout, "has spent 14.00 of its monthly budget of 10.00", "estimates")

	manifest := w.expand(`{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: %s}, spec: {secretName: %[1]s, dnsNames: [app.$DOMAIN],
		privateKey: {algorithm: ECDSA}, issuerRef: {group: awsacm.cert-manager.io, name: acm}}}`)
	for name, purchase := range map[string]int32{"app": 0, "new": 7} {
		quote := decoded[cost.Quote](w, w.pluginReading(fmt.Sprintf(manifest, name), "cost", "-f", "-", "-o", "json", "--max-usd", "10"), 1)
		w.Equal(pricing.Dollars(purchase), quote.Purchase, name)
	}

	w.issuer("acm", exported, "limits: {monthlyBudgetUSD: 21}")
	w.issued("late")
}

// billedNames returns how many names the world's namespace has paid for, in an account that it shares.
func (w *world) billedNames() (count int) {
	bills, err := w.account.Bills(w.ctx)
	w.NoError(err)
	for _, bill := range bills {
		if strings.Contains(bill.Before.Tags[ownerTag], "/"+w.namespace+"/") {
			count += len(bill.Names)
		}
	}
	return count
}

func TestTheSameManifestIsFree(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", exported)
	hosts := strings.Split("b c d e f g h i j k", " ")
	w.ingress("web", byIssuer, rules(hosts...))
	first := w.covers("Ingress/web", hosts...)
	w.ingress("web", byIssuer, rules(append(hosts, "api")...))
	second := w.issued("web-ingress-tls-part-2")
	w.serves("Ingress/web", first, second)

	remove[networkingv1.Ingress](w, "web")
	w.released(first)
	w.released(second)
	w.ingress("web", byIssuer, rules(append(hosts, "api")...))
	w.eventually(func(w *world) { w.ElementsMatch([]string{first, second}, arnsIn(w.object("Ingress/web"))) })
	w.Equal(11, w.billedNames())
}

func TestIngressesThatSplitAHostPayOnce(t *testing.T) {
	w := lbcWorld(t)
	w.issuer("acm", exported, deleteSoon)
	names := []string{"cart", "search", "login"}
	for _, name := range names {
		w.ingress(name, byIssuer, rules("shop"))
	}
	arn := w.covers("Ingress/cart", "shop")
	buyer, _ := strings.CutSuffix(path.Base(w.inACM(arn).Tags[ownerTag]), "-ingress-tls")
	for _, name := range names {
		w.presents("Ingress/"+name, "shop", arn)
		if name != buyer {
			w.probe("Ingress/"+name, "shop")
		}
	}

	remove[networkingv1.Ingress](w, buyer)
	w.eventually(func(w *world) { w.Len(get[cmapi.Certificate](w, buyer+"-ingress-tls").OwnerReferences, 2) })
	w.settle()
	w.Equal(arn, w.issued(buyer+"-ingress-tls"), "the certificate is still looked after")
	w.Equal(1, w.billedNames())

	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == buyer }) {
		w.stopProbing("Ingress/"+name, "shop")
		remove[networkingv1.Ingress](w, name)
	}
	w.deleted(arn)
}

// Each period starts as old as it is when ACM begins to renew. Every third is so old that cert-manager asks too, while ACM is at work.
func TestTwoYearsOfRenewalsHaveOneBillEach(t *testing.T) {
	t.Parallel()
	for _, days := range []struct{ lifetime, acmRenews, certManagerRenews time.Duration }{{98, 53, 66}, {45, 25, 31}} {
		t.Run(fmt.Sprint(int(days.lifetime), "days"), func(t *testing.T) {
			w := newWorld(t)
			w.configure(func(s *control.Settings) {
				s.Lifetime, s.ManagedRenewalWindow = days.lifetime*control.Day, (days.lifetime-days.acmRenews)*control.Day
				s.Backdate, s.BackdateRenewals, s.ExactDates = days.acmRenews*control.Day, true, true
				s.HoldRenewals, s.Assumptions.RepeatedRenewalBills = true, true
			})
			w.issuer("acm", exported)
			arn := w.issue("app")
			periods := int(730/days.acmRenews) + 1
			for period := 1; period < periods; period = w.inACM(arn).Versions {
				w.inStep("app")
				if time.Since(w.leaf("app").NotBefore) > days.certManagerRenews*control.Day {
					w.eventually(func(w *world) { w.Equal(w.inACM(arn).Serial, w.acmCertificate("app").Spec.RenewSerial) })
				}
				age := map[bool]time.Duration{false: days.acmRenews, true: days.certManagerRenews}[period%3 == 0]
				w.configure(func(s *control.Settings) { s.Backdate, s.HoldRenewals = age*control.Day, false })
				w.eventually(func(w *world) { w.Greater(w.inACM(arn).Versions, period) })
				w.NoError(w.account.HoldRenewals(w.ctx, true))
			}
			w.Equal(arn, w.inStep("app"))
			w.Empty(w.calls("RenewCertificate"))
			w.Len(w.bills(), w.inACM(arn).Versions)
			w.Equal(w.bills()[1:], slices.Repeat([]control.BillKind{control.BillManagedRenewal}, len(w.bills())-1))
			w.Equal(pricing.Dollars(int32(7*len(w.bills()))), decoded[cost.Report](w, w.plugin("cost", "-o", "json"), 0).Total.ThirteenMonths)
		})
	}
}
