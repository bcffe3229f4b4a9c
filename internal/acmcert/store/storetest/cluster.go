// Package storetest is a cluster in memory, for the controllers' unit tests: controller-runtime's fake client with
// the store's indexes, a frozen clock and a record of Events. It has no admission, defaulting or garbage collection.
package storetest

import (
	"context"
	"fmt"
	"testing"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	testingclock "k8s.io/utils/clock/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// Cluster holds the dependencies that the controllers share. It is not safe for concurrent use.
type Cluster struct {
	// Client gives each object that it creates a UID, a generation and the clock's time.
	Client  client.WithWatch
	Clock   *testingclock.FakeClock
	Install ownership.Install
	Issuers issuer.Reader
	Secrets kube.SecretReader
	Store   *store.Store
	// Recorder appends to Events.
	Recorder events.Recorder
	Events   []Event
	// OnWrite is called with each object that has been created, changed or deleted. It may be nil.
	OnWrite func(client.Object)

	t       *testing.T
	fake    client.Client
	created int
	copies  map[schema.GroupVersionKind]*copies
	indexes map[indexKey]client.IndexerFunc
}

// Option changes the store's options, after the client has been built.
type Option func(*Cluster, *store.Options)

// NewCluster returns an empty cluster with the name "prod". No load balancer in it asks for an import, unless an option says so.
func NewCluster(t *testing.T, options ...Option) *Cluster {
	t.Helper()
	scheme := runtime.NewScheme()
	kinds := runtime.NewSchemeBuilder(corev1.AddToScheme, networkingv1.AddToScheme, cmapi.AddToScheme, v1alpha1.AddToScheme)
	require.NoError(t, kinds.AddToScheme(scheme))
	built := fake.NewClientBuilder().WithScheme(scheme).WithStatusSubresource(
		&v1alpha1.AWSACMCertificate{}, &v1alpha1.AWSACMIssuer{}, &v1alpha1.AWSACMClusterIssuer{}, &cmapi.Certificate{}, &cmapi.CertificateRequest{},
	).Build()

	c := &Cluster{
		t: t, fake: built, copies: map[schema.GroupVersionKind]*copies{}, indexes: map[indexKey]client.IndexerFunc{},
		Clock:   testingclock.NewFakeClock(time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC)),
		Install: ownership.NewInstall("prod", "cluster-uid", "aws-acm-issuer"),
	}
	c.Client = interceptor.NewClient(built, c.interceptors())
	c.Issuers = issuer.Reader{Cache: c.Client, API: c.Client}
	c.Secrets = kube.SecretReader{Cache: c.Client, API: c.Client}
	c.Recorder = events.Recorder{Events: eventLog{&c.Events}}

	storeOptions := store.Options{Client: c.Client, Indexer: c, Secrets: c.Secrets, Issuers: c.Issuers, LoadBalancers: noLoadBalancers{}, Install: c.Install}
	for _, option := range options {
		option(c, &storeOptions)
	}
	var err error
	c.Store, err = store.New(t.Context(), storeOptions)
	require.NoError(t, err)
	return c
}

// IndexField implements client.FieldIndexer.
func (c *Cluster) IndexField(_ context.Context, object client.Object, field string, extract client.IndexerFunc) error {
	c.indexes[indexKey{c.kindOf(object), field}] = extract
	return fake.AddIndex(c.fake, object, field, extract)
}

func (c *Cluster) create(ctx context.Context, next client.WithWatch, object client.Object, options ...client.CreateOption) error {
	c.created++
	if object.GetUID() == "" {
		object.SetUID(types.UID(fmt.Sprintf("uid-%d", c.created)))
	}
	object.SetGeneration(1)
	object.SetCreationTimestamp(metav1.NewTime(c.Clock.Now()))
	return c.wrote(object, next.Create(ctx, object, options...))
}

// Create stores objects with their status, and creates their namespaces where those are missing.
func (c *Cluster) Create(objects ...client.Object) {
	c.t.Helper()
	for _, object := range objects {
		if name := object.GetNamespace(); name != "" {
			err := c.Client.Create(c.t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
			require.NoError(c.t, client.IgnoreAlreadyExists(err))
		}
		require.NoError(c.t, c.Client.Create(c.t.Context(), object))
	}
}

// Get reads an object again.
func (c *Cluster) Get(object client.Object) {
	c.t.Helper()
	require.NoError(c.t, c.Client.Get(c.t.Context(), client.ObjectKeyFromObject(object), object))
}

// Update reads an object again, calls change, and stores the object's metadata and spec.
func (c *Cluster) Update(object client.Object, change func()) {
	c.t.Helper()
	c.Get(object)
	change()
	require.NoError(c.t, c.Client.Update(c.t.Context(), object))
}

// UpdateStatus reads an object again, calls change, and stores the object's status.
func (c *Cluster) UpdateStatus(object client.Object, change func()) {
	c.t.Helper()
	c.Get(object)
	change()
	require.NoError(c.t, c.Client.Status().Update(c.t.Context(), object))
}

// Delete deletes objects.
func (c *Cluster) Delete(objects ...client.Object) {
	c.t.Helper()
	for _, object := range objects {
		require.NoError(c.t, c.Client.Delete(c.t.Context(), object))
	}
}

// Owner returns a Secret as ACM's tags name it. The Secret's namespace must exist.
func (c *Cluster) Owner(namespace, secretName string) ownership.Owner {
	c.t.Helper()
	stored := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}
	c.Get(stored)
	return ownership.Owner{Install: c.Install, Namespace: namespace, NamespaceUID: string(stored.UID), SecretName: secretName}
}

type noLoadBalancers struct{}

func (noLoadBalancers) ImportAnnotations(context.Context, client.ObjectKey) ([]map[string]string, error) {
	return nil, nil
}

func (noLoadBalancers) ImportedSecrets(context.Context, string) ([]client.ObjectKey, error) {
	return nil, nil
}

func (noLoadBalancers) SecretsImportedBy(client.Object) []client.ObjectKey { return nil }

func (noLoadBalancers) Sources(handler.EventHandler) []source.Source { return nil }
