package acmcertificate

import (
	"cmp"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const day = 24 * time.Hour

// cachedState is what this process remembers of one AWSACMCertificate. It saves calls, and losing it costs nothing else.
type cachedState struct {
	uid         types.UID
	status      status.Cached
	certificate scope.Cached
	source      *source.Source
	streak      reconcileerr.Streak

	// refresh and sharedRefresh are the values of the refresh annotation at the last resync: on the object, and on its Certificate or Secret.
	refresh       string
	sharedRefresh *string
	// resyncDay is the day of the last resync, or the day on which this process first saw the object.
	resyncDay int64
}

// refreshRequested reports whether a refresh annotation has a value that has not been acted on. One on a Certificate or a Secret
// outlasts the object, so the first value that is seen there counts as old.
func (c *cachedState) refreshRequested(s *scope.Scope) bool {
	c.sharedRefresh = cmp.Or(c.sharedRefresh, new(s.Desired.Refresh()))
	return s.Object.Annotations[v1alpha1.RefreshAnnotation] != c.refresh || s.Desired.Refresh() != *c.sharedRefresh
}

func (c *cachedState) markResynced(s *scope.Scope) {
	c.refresh, c.sharedRefresh, c.resyncDay = s.Object.Annotations[v1alpha1.RefreshAnnotation], new(s.Desired.Refresh()), dayOf(c.uid, s.Now)
}

// dayOf numbers the days. Each object's day starts at another hour, which spreads the daily resyncs evenly.
func dayOf(uid types.UID, now time.Time) int64 {
	return now.Add(scope.Offset(uid, day)).Unix() / int64(day.Seconds())
}

// cachedStates holds a cachedState per AWSACMCertificate. Only one worker at a time has an object, so only the map needs the lock.
type cachedStates struct {
	sources *source.Shared

	mu     sync.Mutex
	byName map[client.ObjectKey]*cachedState
}

func newCachedStates(sources *source.Shared) *cachedStates {
	return &cachedStates{sources: sources, byName: map[client.ObjectKey]*cachedState{}}
}

func (c *cachedStates) of(acmCert *acmcert.ACMCertificate, now time.Time) *cachedState {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := client.ObjectKeyFromObject(acmCert)
	if known := c.byName[key]; known == nil || known.uid != acmCert.UID {
		c.byName[key] = &cachedState{uid: acmCert.UID, source: c.sources.New(), resyncDay: dayOf(acmCert.UID, now)}
	}
	return c.byName[key]
}

func (c *cachedStates) forget(key client.ObjectKey) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.byName, key)
}
