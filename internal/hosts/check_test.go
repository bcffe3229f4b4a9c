package hosts

import (
	"context"
	"crypto/x509"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

// rig is a Board in simulated time, with load balancers that each have one Ingress of the same name. The one named "slow" never answers.
type rig struct {
	*Board
	client.Writer
	certificate         *plan.Certificate
	good                *sighting
	shown               atomic.Pointer[sighting]
	handshakes, resyncs atomic.Int32
	report              v1alpha1.HostReportStatus
}

func newRig(t *testing.T, interval time.Duration) *rig {
	r := &rig{}
	r.certificate, r.good = known("ours", "*.example.com", time.Now())
	r.shown.Store(r.good)
	r.Board = NewBoard(t.Context(), Options{Interval: interval, Client: r, Clock: clock.RealClock{}, Roots: x509.NewCertPool(),
		Handshake: func(ctx context.Context, address string, _ int, _ string) ([]*x509.Certificate, error) {
			if address == "slow" {
				<-ctx.Done()
				return nil, errors.New("no answer")
			}
			r.handshakes.Add(1)
			return []*x509.Certificate{r.shown.Load().leaf}, nil
		},
	})
	return r
}

func (r *rig) Patch(context.Context, client.Object, client.Patch, ...client.PatchOption) error {
	r.resyncs.Add(1)
	return nil
}

func ingress(name string) loadbalancer.Key {
	return loadbalancer.Key{Kind: loadbalancer.Ingress, Namespace: "shop", Name: name}
}

func (r *rig) publish(name string, inUse bool, hosts ...string) {
	c, o := *r.certificate, &object{}
	c.InUse = inUse
	for _, host := range hosts {
		e := expecting(&c)
		e.host, e.listener.Address = host, name
		o.hosts = append(o.hosts, e)
	}
	r.replace(ingress(name), &balancer{objects: map[loadbalancer.Key]*object{ingress(name): o}, targets: map[types.UID]client.Object{"": &networkingv1.Ingress{}}})
}

// after lets time pass, writes the report of "web", and returns its first host's state.
func (r *rig) after(pause time.Duration) v1alpha1.HostState {
	time.Sleep(pause)
	synctest.Wait()
	status, _ := r.Status(ingress("web"), r.report, func(types.UID, time.Time) string { return "" })
	r.report = *status
	return status.Hosts[0].State
}

func TestOneHandshakeForEachCertificateAndInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 5*time.Minute)
		r.publish("slow", true, "a.example.com")
		r.publish("web", true, "a.example.com", "b.example.com", "c.example.com")
		assert.Equal(t, v1alpha1.HostServed, r.after(0), "a slow address delays nothing")

		r.publish("web", true, "a.example.com", "b.example.com", "c.example.com")
		r.after(11 * time.Minute)
		assert.EqualValues(t, 3, r.handshakes.Load())
		assert.Zero(t, r.resyncs.Load())
	})
}

func TestAMissingCertificateIsAskedForLessAndLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 5*time.Minute)
		r.publish("web", true, "a.example.com")
		r.after(time.Second)

		_, fallback := known("", "other.example.org", time.Now())
		r.shown.Store(fallback)
		assert.Equal(t, v1alpha1.HostNotServed, r.after(5*time.Minute))
		assert.EqualValues(t, 1, r.resyncs.Load())
		r.after(3 * time.Hour)
		assert.InDelta(t, 9, r.resyncs.Load(), 2)

		r.shown.Store(r.good)
		assert.Equal(t, v1alpha1.HostServed, r.after(5*time.Minute))
	})
}

func TestWithoutHandshakesACMShowsAMissingCertificate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 0)
		r.publish("web", true, "a.example.com")
		assert.Equal(t, v1alpha1.HostAttached, r.after(time.Hour))

		r.publish("web", false, "a.example.com")
		assert.Equal(t, v1alpha1.HostNotServed, r.after(time.Second))
		assert.EqualValues(t, 1, r.resyncs.Load())

		r.publish("web", true, "a.example.com")
		assert.Equal(t, v1alpha1.HostAttached, r.after(time.Hour))
		assert.EqualValues(t, 1, r.resyncs.Load())
		assert.Zero(t, r.handshakes.Load())
	})
}

func TestAnErrorNamesNoObjectOfAnotherNamespace(t *testing.T) {
	lb := &balancer{namespaces: sets.New("shop", "bank")}
	assert.Equal(t, "ingress: (another namespace's object), shop/web: listener/app failed", lb.withoutOthers("ingress: bank/vault.v2, shop/web: listener/app failed", "shop"))
}
