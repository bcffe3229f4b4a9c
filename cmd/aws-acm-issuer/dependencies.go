package main

import (
	"context"
	"fmt"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	clientevents "k8s.io/client-go/tools/events"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert/store"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/archive"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/handshake"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/kube"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/solver"
)

// dependencies are the parts that several controllers share.
type dependencies struct {
	clock         clock.Clock
	install       ownership.Install
	issuers       issuer.Reader
	secrets       kube.SecretReader
	loadBalancers *loadbalancer.Reader
	store         *store.Store
	exports       store.Exports
	ledger        *limits.Ledger
	planner       *planner.Planner
	orders        *planner.Orders
	sessions      *issuer.Sessions
	solvers       *solver.Solvers
	events        events.Recorder
	activity      *metrics.Activity
	additions     listener.Additions
	// board is nil if no reports are written.
	board *hosts.Board
	// openListeners is nil if attachments are not served.
	openListeners listener.Open
}

func newDependencies(ctx context.Context, mgr manager.Manager, opts *options) (d *dependencies, err error) {
	d = &dependencies{
		clock:   clock.RealClock{},
		issuers: issuer.Reader{Cache: mgr.GetCache(), API: mgr.GetAPIReader(), NamespacedOnly: len(opts.namespaces) > 0},
		secrets: kube.SecretReader{Cache: mgr.GetCache(), API: mgr.GetAPIReader()},
		exports: store.NewExports(),
		ledger:  limits.NewLedger(mgr.GetClient(), opts.prices),
	}
	if d.events, err = startEvents(ctx, mgr); err != nil {
		return nil, err
	}
	archiveOf := func(topic string) *archive.Archive {
		return &archive.Archive{Client: mgr.GetClient(), API: mgr.GetAPIReader(), Namespace: opts.leaseNamespace, InstallName: opts.installName, Topic: topic}
	}
	d.ledger.Archive, d.additions.Archive = archiveOf("spend"), archiveOf("attached")
	if d.install, err = identifyInstall(ctx, mgr, opts); err != nil {
		return nil, err
	}
	d.loadBalancers, err = loadbalancer.NewReader(ctx, mgr, loadbalancer.Options{
		Enabled: opts.shim || opts.attach, AgentMode: opts.agentIssuer != "", Namespaces: opts.namespaces,
	})
	if err != nil {
		return nil, err
	}
	attachments, err := serves(mgr, v1alpha1.AttachmentKind, opts.attachments)
	if err != nil {
		return nil, err
	}
	d.store, err = store.New(ctx, store.Options{
		Client: mgr.GetClient(), Indexer: mgr.GetFieldIndexer(), Secrets: d.secrets, Issuers: d.issuers,
		LoadBalancers: d.loadBalancers, Install: d.install, AgentIssuer: opts.agentIssuer, Attachments: attachments,
	})
	if err != nil {
		return nil, err
	}
	if d.activity, err = metrics.NewActivity(ctrlmetrics.Registry); err != nil {
		return nil, err
	}

	provider := cloud.NewProvider(version, opts.rates)
	provider.Observe = d.activity.Called
	d.sessions = issuer.NewSessions(opts.rules, provider, mgr.GetClient(), d.secrets)
	if attachments {
		d.openListeners = listener.OpenWith(d.sessions)
	}
	d.solvers = &solver.Solvers{Sessions: d.sessions, Kube: mgr.GetClient(), DNS: solver.NewResolver(opts.dnsServers)}
	reports, err := serves(mgr, v1alpha1.HostReportKind, opts.attach || attachments)
	if reports {
		d.board = hosts.NewBoard(ctx, hosts.Options{
			Handshake: handshake.Prober{Proxy: http.ProxyFromEnvironment}.Chain, Interval: opts.probeInterval, Client: mgr.GetClient(), Clock: clock.RealClock{},
		})
	}
	d.orders = planner.NewOrders()
	d.planner = planner.New(planner.Options{
		Account: &planner.Locator{Provider: provider, Clock: d.clock, Location: opts.location},
		Store:   d.store, Issuers: d.issuers, LoadBalancers: d.loadBalancers, Open: listener.OpenWith(d.sessions), Clock: d.clock,
		ClusterName: d.install.ClusterName, Shared: opts.sharedNamespaces, InventoryInterval: opts.inventoryInterval,
	})
	return d, err
}

func identifyInstall(ctx context.Context, mgr manager.Manager, opts *options) (ownership.Install, error) {
	var system corev1.Namespace
	if err := mgr.GetAPIReader().Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, &system); err != nil {
		return ownership.Install{}, fmt.Errorf("reading the cluster's UID: %w", err)
	}
	install := ownership.NewInstall(opts.clusterName, string(system.UID), opts.installName)
	mgr.GetLogger().Info("Identified this install", "clusterName", install.ClusterName, "installID", install.ID)
	return install, nil
}

// serves is false without a kind's CRD, so that an install whose CRDs are upgraded apart from the chart goes on working.
func serves(mgr manager.Manager, kind string, enabled bool) (bool, error) {
	if !enabled {
		return false, nil
	}
	_, err := mgr.GetRESTMapper().RESTMapping(v1alpha1.GroupVersion().WithKind(kind).GroupKind())
	if meta.IsNoMatchError(err) {
		mgr.GetLogger().Info("The CRD of " + kind + " is missing. To use that kind, install it and restart the controller.")
		return false, nil
	}
	return err == nil, err
}

// reports returns the AWSACMHostReports, which must not be changed.
func (d *dependencies) reports(cache client.Reader) func(context.Context) ([]v1alpha1.AWSACMHostReport, error) {
	return func(ctx context.Context) ([]v1alpha1.AWSACMHostReport, error) {
		var list v1alpha1.AWSACMHostReportList
		if d.board == nil {
			return nil, nil
		}
		err := cache.List(ctx, &list, client.UnsafeDisableDeepCopy)
		return list.Items, err
	}
}

func startEvents(ctx context.Context, mgr manager.Manager) (events.Recorder, error) {
	core, err := typedcorev1.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return events.Recorder{}, err
	}
	broadcaster := clientevents.NewBroadcaster(events.Sink{API: core})
	return events.Recorder{Events: broadcaster.NewRecorder(mgr.GetScheme(), "aws-acm-issuer")}, broadcaster.StartRecordingToSinkWithContext(ctx)
}
