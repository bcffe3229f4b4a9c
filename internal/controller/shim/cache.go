package shim

import (
	"cmp"
	"context"
	"errors"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
)

// Where a host goes depends on the Certificates that exist, so the shim decides only once the cache shows its earlier writes.
// The cache gets the changes in order, so it is enough to wait for the last one.

const (
	// cachePoll is how soon a Resource looks at the cache again.
	cachePoll = 200 * time.Millisecond
	// maxCacheLag is how long a write is remembered.
	maxCacheLag = time.Minute
)

// errCacheBehind asks for another reconcile after cachePoll.
var errCacheBehind = errors.New("the cache is behind the API server")

// anyResourceIn stands for all Resources of a namespace.
func anyResourceIn(namespace string) loadbalancer.Key { return loadbalancer.Key{Namespace: namespace} }

func (r *Reconciler) noteWrite(s *scope, written *cmapi.Certificate) {
	r.lastWrites.Add(s.resource.Key, written)
	r.lastWrites.Add(anyResourceIn(s.resource.Namespace), written)
}

// awaitCache fails until the cache shows the last Certificate that the shim has written for a Resource.
func (r *Reconciler) awaitCache(ctx context.Context, writer loadbalancer.Key) error {
	written, recent := r.lastWrites.Get(writer)
	if !recent {
		return nil
	}
	var found cmapi.Certificate
	if err := r.Client.Get(ctx, client.ObjectKeyFromObject(written), &found); client.IgnoreNotFound(err) != nil {
		return err
	}
	if found.UID == written.UID {
		if order, err := resourceversion.CompareResourceVersion(found.ResourceVersion, written.ResourceVersion); err != nil || order >= 0 {
			return err
		}
		return errCacheBehind
	}
	// The cache will never show a Certificate that has been deleted since.
	if err := r.Secrets.API.Get(ctx, client.ObjectKeyFromObject(written), &found); err != nil || found.UID != written.UID {
		return client.IgnoreNotFound(err)
	}
	return errCacheBehind
}

// whyNoIssuer asks the API server about an issuer that the cache lacks, since it is often applied together with the Resource.
func (r *Reconciler) whyNoIssuer(ctx context.Context, s *scope) error {
	live := r.Planner.Issuers
	live.Cache = live.API
	_, err := live.Get(ctx, s.resource.Namespace, s.issuer.Ref)
	return cmp.Or(err, errCacheBehind)
}
