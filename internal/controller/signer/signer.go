// Package signer answers CertificateRequests and checks issuers' credentials, through cert-manager's issuer-lib.
//
// ACM cannot sign a CSR, so a request is answered in one of three ways, depending on its issuer:
//   - With keyExport: Enabled, cert-manager is handed ACM's key and then gets ACM's certificate (export.go, handover.go).
//   - With keyExport: Disabled, it gets a stand-in (standin.go).
//   - With import, another issuer signs the CSR (delegate.go).
package signer

import (
	"context"
	"errors"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	libapi "github.com/cert-manager/issuer-lib/api/v1alpha1"
	"github.com/cert-manager/issuer-lib/controllers"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const (
	fieldOwner                    = "aws-acm-issuer"
	requestWorkers issuer.Workers = 16
	// A check can hang for as long as STS does, so the issuers of one namespace get only some of the workers.
	issuerWorkers             = 64
	issuerWorkersPerNamespace = 4

	// openByOwner indexes the requests that still need an answer from us by their Certificate's name.
	openByOwner = "open.owner"

	firstCheckRetry = 250 * time.Millisecond
	maxCheckRetry   = 30 * time.Second
)

// ACM is what the signer needs of cloud.ACM.
type ACM interface {
	Account() string
	Tags(ctx context.Context, arn string) (ownership.Tags, error)
	Export(ctx context.Context, arn string) (*keypair.Pair, error)
}

// Credentials is what the signer needs of issuer.Sessions to check an issuer.
type Credentials interface {
	// Prove asks AWS who the issuer's credentials belong to.
	Prove(ctx context.Context, by issuer.Issuer) (*cloud.Session, error)
	// Namespace returns the namespace of the Secret that holds the issuer's credentials.
	Namespace(by issuer.Issuer) string
}

// Signer is the controller of issuers and of their requests.
type Signer struct {
	Client      client.Client
	Store       *store.Store
	Issuers     issuer.Reader
	Secrets     kube.SecretReader
	Exports     store.Exports
	Ledger      *limits.Ledger
	Credentials Credentials
	// OpenACM returns ACM with an issuer's credentials.
	OpenACM func(context.Context, issuer.Issuer) (ACM, error)
	Events  events.Recorder
	Clock   clock.PassiveClock

	lib *libClient
}

// Setup adds the controllers to a manager.
func (s *Signer) Setup(ctx context.Context, mgr manager.Manager) error {
	if err := indexOpenRequests(ctx, mgr.GetFieldIndexer()); err != nil {
		return err
	}
	s.lib = newLibClient(s.Client, mgr.GetAPIReader())
	combined := &controllers.CombinedController{
		IssuerTypes:   []libapi.Issuer{&v1alpha1.AWSACMIssuer{}},
		FieldOwner:    fieldOwner,
		Check:         s.check,
		Sign:          s.sign,
		EventRecorder: libRecorder{s.Events},
		// A Kubernetes CertificateSigningRequest has no Certificate, so ACM's key could not be handed over.
		DisableKubernetesCSRController: true,
		SetCAOnCertificateRequest:      true, // Users of a private or upstream CA expect its ca.crt.
		PreSetupWithManager:            s.addWatches,
	}
	if !s.Issuers.NamespacedOnly {
		combined.ClusterIssuerTypes = []libapi.Issuer{&v1alpha1.AWSACMClusterIssuer{}}
	}
	return combined.SetupWithManager(ctx, libManager{Manager: mgr, client: s.lib})
}

func indexOpenRequests(ctx context.Context, indexer client.FieldIndexer) error {
	return kube.Index(ctx, indexer, &cmapi.CertificateRequest{}, openByOwner, func(request *cmapi.CertificateRequest) []string {
		if owner := certificateOf(request); owner != nil && isOpen(request) {
			return []string{owner.Name}
		}
		return nil
	})
}

func (s *Signer) addWatches(ctx context.Context, kind schema.GroupVersionKind, mgr manager.Manager, b *builder.Builder) error {
	if kind.Kind == cmapi.CertificateRequestKind {
		children := handler.EnqueueRequestForOwner(mgr.GetScheme(), mgr.GetRESTMapper(), &cmapi.CertificateRequest{}, handler.OnlyControllerOwner())
		s.Store.Watch(b, s.openRequests).
			Watches(&cmapi.CertificateRequest{}, children).
			WithOptions(kube.WithShares(kube.FairOptions(requestWorkers.Total()), func(key reconcile.Request) []kube.Share { return s.requestShares(ctx, key) }))
		return nil
	}
	b.WatchesMetadata(kube.NewSecretMetadata(), kube.Enqueue(func(ctx context.Context, secret client.Object) ([]client.ObjectKey, error) {
		return s.issuersUsing(ctx, kind.Kind, secret)
	})).WithOptions(kube.WithShares(controller.Options{
		MaxConcurrentReconciles: issuerWorkers,
		// The default back-off grows to a quarter of an hour, so repaired credentials would be noticed late.
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](firstCheckRetry, maxCheckRetry),
	}, issuerShares))
	return nil
}

func issuerShares(key reconcile.Request) []kube.Share {
	if key.Namespace == "" {
		return nil
	}
	return []kube.Share{{Name: key.Namespace, Workers: issuerWorkersPerNamespace}}
}

func (s *Signer) requestShares(ctx context.Context, key reconcile.Request) []kube.Share {
	var request cmapi.CertificateRequest
	if err := s.Client.Get(ctx, key.NamespacedName, &request); err != nil || !isOpen(&request) {
		return nil
	}
	ref, _ := issuer.Ours(request.Spec.IssuerRef)
	return requestWorkers.SharesOf(ctx, s.Issuers, request.Namespace, ref)
}

// openRequests returns the unanswered requests of the Certificates that name a Secret.
func (s *Signer) openRequests(ctx context.Context, secret client.ObjectKey, _ client.Object) ([]client.ObjectKey, error) {
	certificates, err := s.Store.Certificates(ctx, secret)
	var keys []client.ObjectKey
	for i := range certificates {
		var open cmapi.CertificateRequestList
		err = errors.Join(err, s.Client.List(ctx, &open, client.InNamespace(secret.Namespace), client.MatchingFields{openByOwner: certificates[i].Name}))
		for j := range open.Items {
			keys = append(keys, client.ObjectKeyFromObject(&open.Items[j]))
		}
	}
	return keys, err
}
