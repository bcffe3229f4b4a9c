package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// BenchmarkHangingAccounts has 20 tenants with an account and 100 imports each. Five of the accounts then stop answering.
func BenchmarkHangingAccounts(b *testing.B) {
	r := newRig(b)
	var tenants []batch
	var accounts []*control.Account
	for i := range 20 {
		tenants = append(tenants, batch{fmt.Sprint("tenant", i), 100})
		accounts = append(accounts, r.addTenant(tenants[i]))
	}
	for _, tenant := range tenants {
		r.awaitARNs(tenant)
	}
	r.rest(quiet)
	usual, _ := r.timeNewCertificates("usual")

	for i, account := range accounts[:5] {
		fault, err := account.AddFault(r.ctx, control.Fault{Kind: control.FaultHoldRequest})
		r.NoError(err)
		r.refreshAll(tenants[i])
		r.await(func() bool {
			fault, err = account.Fault(r.ctx, fault.ID)
			return err == nil && fault.Holding > 0
		})
	}
	hanging, slowest := r.timeNewCertificates("hanging")
	atMost("A new Certificate while 5 of 20 accounts hang: median over the usual", hanging.Seconds()/usual.Seconds(), 1.2, "times")
	show("usual median", usual.Round(10*time.Millisecond))
	show("median and slowest while they hang", []time.Duration{hanging.Round(10 * time.Millisecond), slowest.Round(10 * time.Millisecond)})
}

func (r *rig) addTenant(b batch) *control.Account {
	account, err := control.NewClient(r.SimulatorURL()).NewAccount(r.ctx)
	r.NoError(err)
	named := metav1.ObjectMeta{Namespace: b.namespace, Name: "own"}
	r.create(batch{b.namespace, 1}, func(int) client.Object {
		return &corev1.Secret{ObjectMeta: named, StringData: map[string]string{"AWS_ACCESS_KEY_ID": account.Keys.AccessKeyID, "AWS_SECRET_ACCESS_KEY": account.Keys.SecretAccessKey}}
	})
	r.NoError(r.kube.Create(r.ctx, &v1alpha1.AWSACMIssuer{ObjectMeta: named, Spec: v1alpha1.IssuerSpec{
		Region: sandbox.Region, Import: &v1alpha1.Import{}, Auth: &v1alpha1.Auth{SecretRef: &v1alpha1.SecretReference{Name: named.Name}},
	}}))
	r.create(b, func(i int) client.Object {
		secret := b.tlsSecret(i)
		secret.SetAnnotations(map[string]string{v1alpha1.ImportIssuersAnnotation: named.Name})
		return secret
	})
	return account
}

// refreshAll makes every certificate of a batch call AWS now, which is the worst case for an account that hangs.
func (r *rig) refreshAll(b batch) {
	var list v1alpha1.AWSACMCertificateList
	r.NoError(r.kube.List(r.ctx, &list, client.InNamespace(b.namespace)))
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"metadata": {"annotations": {%q: "now"}}}`, v1alpha1.RefreshAnnotation))
	r.NoError(inParallel(len(list.Items), func(i int) error { return r.kube.Patch(r.ctx, &list.Items[i], patch) }))
}

// timeNewCertificates issues certificates one after the other, in an account that answers.
func (r *rig) timeNewCertificates(name string) (middle, slowest time.Duration) {
	var times []time.Duration
	for i := range 15 {
		one := batch{fmt.Sprint(name, i), 1}
		times = append(times, r.run(one, one.certificate).took)
	}
	return median(times), slices.Max(times)
}

// BenchmarkLargeIngress creates an Ingress whose hosts one wildcard serves, and edits it three times.
func BenchmarkLargeIngress(b *testing.B) {
	r := newRig(b)
	team := batch{"large", 1}
	r.run(team, func(int) client.Object {
		certificate, _ := team.certificate(0).(*cmapi.Certificate)
		certificate.Spec.DNSNames = []string{"*." + team.namespace + "." + sandbox.Zone}
		return certificate
	})
	r.rest(quiet)
	cpu := func(hosts int, class string, annotations map[string]string, served bool) time.Duration {
		before := r.read()
		ingress, _ := team.ingress(hosts).(*networkingv1.Ingress)
		ingress.Annotations, ingress.Spec.IngressClassName, ingress.Spec.Rules = annotations, &class, nil
		for i := range hosts {
			ingress.Spec.Rules = append(ingress.Spec.Rules, networkingv1.IngressRule{Host: team.host(i)})
		}
		r.NoError(r.kube.Create(r.ctx, ingress))
		for i := range 3 {
			r.rest(quiet)
			r.NoError(r.kube.Get(r.ctx, client.ObjectKeyFromObject(ingress), ingress))
			ingress.Spec.Rules[0].Host = team.host(hosts + i)
			r.NoError(r.kube.Update(r.ctx, ingress))
		}
		r.rest(quiet)
		used := r.since(before).cpu[sandbox.Controller]
		// An Ingress that is turned away costs little, which must not pass for speed.
		r.NoError(r.kube.Get(r.ctx, client.ObjectKeyFromObject(ingress), ingress))
		r.Equal(served, ingress.Annotations[v1alpha1.AttachedARNsAnnotation] != "", "whether %d hosts have an ARN", hosts)
		r.Equal(1, r.read().operations["RequestCertificate"], "the wildcard must serve every host")
		r.NoError(r.kube.Delete(r.ctx, ingress))
		show(fmt.Sprintf("CPU for %d hosts of the class %s", hosts, class), used)
		return used
	}
	ours := func(hosts int) float64 {
		return cpu(hosts, "alb", map[string]string{v1alpha1.ClusterIssuerAnnotation: "acm"}, hosts <= 1000).Seconds()
	}
	hundred, threeHundred := ours(100), ours(300)
	atMost("An Ingress with 1,000 hosts, which is the limit: CPU over that of 100", ours(1000)/hundred, 12, "times")
	atMost("An Ingress with 3,000 hosts, which is refused: CPU over that of 300", ours(3000)/threeHundred, 12, "times")
	atMost("An Ingress with 3,000 hosts that is not ours: CPU", cpu(3000, "nginx", nil, false).Seconds(), 0.5, "s")
}
