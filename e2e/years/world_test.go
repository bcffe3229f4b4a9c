package years

import (
	"cmp"
	"crypto/x509"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/go-logr/logr"
	"github.com/samber/lo"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/fixture"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/gc"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	day           = 24 * time.Hour
	nextKeySuffix = "-next"
	// ingressName is the name of the one Ingress of each namespace that has one.
	ingressName = "web"
	// maxRounds in one day mean that the controllers do not come to rest.
	maxRounds = 400
)

// world is a cluster, an AWS account and a queue of work.
type world struct {
	*plannertest.Cluster
	*require.Assertions
	t           *testing.T
	acm         *acm
	dns         *fixture.DNS
	certManager certManager
	// controllers is nil while the controller is down.
	controllers *controllers
	// listeners has the ARNs on each namespace's load balancer.
	listeners map[string][]string

	due map[job]time.Time
	// changed is set by each write, and by each change in AWS.
	changed bool
}

// job is one key of one controller.
type job struct {
	kind jobKind
	client.ObjectKey
}

type jobKind int

const (
	certManagerJob jobKind = iota
	certificateJob
	secretJob
	attacherJob
	shimJob
	listenerJob
	gcJob
)

func newWorld(t *testing.T) *world {
	log.SetLogger(logr.Discard())
	// The heap is small and all of it is garbage, so the collector would otherwise run all the time.
	before := debug.SetGCPercent(800)
	t.Cleanup(func() { debug.SetGCPercent(before) })
	w := &world{
		Cluster: plannertest.NewCluster(t), Assertions: require.New(t), t: t, dns: fixture.NewDNS(), certManager: newCertManager(),
		listeners: map[string][]string{}, due: map[job]time.Time{},
	}
	w.acm = &acm{ACM: w.ACM, dns: w.dns, now: w.Clock.Now, exported: map[string]bool{}, requests: map[string]int{}}
	w.OnWrite = w.watch
	return w
}

func (w *world) find(key client.ObjectKey, object client.Object) bool {
	err := w.Client.Get(w.t.Context(), key, object)
	w.NoError(client.IgnoreNotFound(err))
	return err == nil
}

// leaf returns the certificate in a Secret, or nil.
func (w *world) leaf(key client.ObjectKey) *x509.Certificate {
	var secret corev1.Secret
	w.find(key, &secret)
	return keypair.Leaf(secret.Data[corev1.TLSCertKey])
}

func (w *world) wake(jobs ...job) {
	for _, j := range jobs {
		w.due[j] = time.Time{}
	}
}

// watch queues the work that the controllers' watches would.
func (w *world) watch(object client.Object) {
	w.changed = true
	secret, ingress := client.ObjectKeyFromObject(object), client.ObjectKey{Namespace: object.GetNamespace(), Name: ingressName}
	balancer := []job{{attacherJob, ingress}, {shimJob, ingress}}
	switch typed := object.(type) {
	case *corev1.Secret:
		secret.Name, balancer = strings.TrimSuffix(secret.Name, nextKeySuffix), nil
	case *acmcert.ACMCertificate:
		secret.Name = typed.Spec.SecretName
	case *cmapi.Certificate:
	default:
		if object.GetName() == ingressName {
			w.wake(append(balancer, job{listenerJob, ingress})...)
		}
		return
	}
	w.wake(append(balancer, job{certManagerJob, secret}, job{certificateJob, secret}, job{secretJob, secret})...)
}

func (w *world) wakeAll() {
	var certificates cmapi.CertificateList
	w.NoError(w.Client.List(w.t.Context(), &certificates))
	for i := range certificates.Items {
		w.watch(&certificates.Items[i])
	}
	for namespace := range w.listeners {
		w.wake(job{attacherJob, client.ObjectKey{Namespace: namespace, Name: ingressName}})
	}
	w.wake(job{kind: gcJob})
}

// passDay runs the work that is due. While nothing changes the clock's steps grow, so a timer can be late, and is never early.
func (w *world) passDay(check func()) {
	end, step := w.Clock.Now().Truncate(day).Add(day), day
	for round := 0; w.Clock.Now().Before(end); round++ {
		w.Less(round, maxRounds, "the controllers do not come to rest on %s", w.Clock.Now())
		w.changed = w.acm.advance() || w.changed
		w.runDue()
		check()
		if step *= 8; w.changed {
			step, w.changed = time.Second, false
		}
		w.Clock.Step(min(step, end.Sub(w.Clock.Now())))
	}
	w.Events = nil
}

func (w *world) runDue() {
	jobs := slices.SortedFunc(maps.Keys(w.due), func(a, b job) int { return cmp.Or(int(a.kind-b.kind), cmp.Compare(a.String(), b.String())) })
	for _, j := range jobs {
		if w.due[j].After(w.Clock.Now()) || w.controllers == nil && j.kind != certManagerJob && j.kind != listenerJob {
			continue
		}
		delete(w.due, j)
		if after := w.run(j); after > 0 {
			if _, woken := w.due[j]; !woken {
				w.due[j] = w.Clock.Now().Add(after)
			}
		}
	}
}

func (w *world) run(j job) (after time.Duration) {
	ctx, balancer := w.t.Context(), loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: j.Namespace, Name: j.Name}
	switch j.kind {
	case certManagerJob:
		w.collectDependents(j.ObjectKey)
		return w.reconcileCertificate(j.ObjectKey)
	case certificateJob:
		for _, acmCert := range lo.Must(w.Store.Of(ctx, j.ObjectKey)) {
			result := lo.Must(w.controllers.certificates.Reconcile(ctx, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(acmCert)}))
			after = reconcileerr.Sooner(after, result.RequeueAfter)
		}
		return after
	case secretJob:
		return lo.Must(w.controllers.secrets.Reconcile(ctx, reconcile.Request{NamespacedName: j.ObjectKey})).RequeueAfter
	case attacherJob:
		return lo.Must(w.controllers.attacher.Reconcile(ctx, balancer)).RequeueAfter
	case shimJob:
		return lo.Must(w.controllers.shim.Reconcile(ctx, balancer)).RequeueAfter
	case listenerJob:
		w.deploy(j.ObjectKey)
		return 0
	default:
		return lo.Must(w.controllers.gc.Reconcile(ctx, gc.Location{Account: cloudtest.Account, Region: cloudtest.Region})).RequeueAfter
	}
}

// deploy does what the load balancer controller does with an Ingress's ARNs.
func (w *world) deploy(key client.ObjectKey) {
	var ingress networkingv1.Ingress
	w.True(w.find(key, &ingress))
	arns := loadbalancer.ARNsIn(&ingress)
	if len(ingress.Status.LoadBalancer.Ingress) == 0 {
		w.UpdateStatus(&ingress, func() {
			ingress.Status.LoadBalancer.Ingress = []networkingv1.IngressLoadBalancerIngress{{Hostname: key.Namespace + "-1.us-east-1.elb.amazonaws.com"}}
		})
	}
	removed, added := lo.Difference(w.listeners[key.Namespace], arns)
	for _, arn := range removed {
		w.acm.Certificates[arn].InUseBy = nil
	}
	for _, arn := range added {
		w.Equal(cloud.StatusIssued, w.acm.Certificates[arn].Status, "AWS refuses %s", arn)
		w.acm.Certificates[arn].InUseBy = []string{"arn:aws:elasticloadbalancing:us-east-1:" + cloudtest.Account + ":loadbalancer/app/" + key.Namespace + "/1"}
	}
	w.listeners[key.Namespace] = arns
}

// validUntil returns the end of the certificate that a load balancer gives a host's clients, or the zero time. Among equal keys, AWS picks the latest.
func (w *world) validUntil(namespace, host string) (end time.Time) {
	for _, arn := range w.listeners[namespace] {
		if c := w.acm.Certificates[arn]; slices.Contains(c.Names, host) && c.NotAfter.After(end) {
			end = c.NotAfter
		}
	}
	return end
}
