package main

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/agentcompat"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/attacher"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/attachment"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/detacher"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/gc"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/hostreport"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/shim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/signer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/tlssecret"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
)

func addControllers(ctx context.Context, mgr manager.Manager, opts *options) error {
	d, err := newDependencies(ctx, mgr, opts)
	if err != nil {
		return err
	}
	errs := []error{
		(&signer.Signer{
			Client: mgr.GetClient(), Store: d.store, Issuers: d.issuers, Secrets: d.secrets, Exports: d.exports, Ledger: d.ledger, Credentials: d.sessions,
			OpenACM: func(ctx context.Context, by issuer.Issuer) (signer.ACM, error) { return d.sessions.ACM(ctx, by) },
			Events:  d.events, Clock: d.clock,
		}).Setup(ctx, mgr),
		newCertificateController(mgr, d, opts).Setup(ctx, mgr),
		tlssecret.New(tlssecret.Options{
			Client: mgr.GetClient(), Store: d.store, Issuers: d.issuers, Secrets: d.secrets, Events: d.events, Clock: d.clock,
		}).Setup(mgr),
		(&gc.Reconciler{
			Client: mgr.GetClient(), Store: d.store, Issuers: d.issuers, Secrets: d.secrets, LoadBalancers: d.loadBalancers, Install: d.install,
			OpenACM:       func(ctx context.Context, by issuer.Issuer) (gc.ACM, error) { return d.sessions.ACM(ctx, by) },
			OpenListeners: d.openListeners, Additions: d.additions,
			Solvers: d.solvers, Ledger: d.ledger, Events: d.events, Metrics: d.activity, Clock: d.clock, InventoryInterval: opts.inventoryInterval,
			Lease: &corev1.ObjectReference{APIVersion: "coordination.k8s.io/v1", Kind: "Lease", Namespace: opts.leaseNamespace, Name: opts.leaseName},
		}).Setup(mgr),
		mgr.Add(d.ledger),
		mgr.Add(metrics.NewFleet(ctrlmetrics.Registry, mgr.GetCache(), d.issuers, d.store.Attachments, d.reports(mgr.GetCache()))),
	}
	if opts.shim {
		errs = append(errs, addShim(ctx, mgr, d))
	}
	if opts.attach || opts.shim {
		errs = append(errs, attacher.New(attacher.Options{
			Client: mgr.GetClient(), Planner: d.planner, Orders: d.orders, Board: d.board, Places: d.activity, OnlyPlan: !opts.attach, Events: d.events, Clock: d.clock,
		}).Setup(mgr))
	}
	if d.openListeners != nil {
		errs = append(errs, addAttachments(ctx, mgr, d, opts))
	}
	if d.board != nil {
		errs = append(errs, (&hostreport.Reconciler{
			Client: mgr.GetClient(), Board: d.board, LoadBalancers: d.loadBalancers, WatchEvents: opts.attach, Clock: d.clock,
		}).Setup(ctx, mgr))
	}
	if opts.agentIssuer != "" {
		errs = append(errs, (&agentcompat.Reconciler{Client: mgr.GetClient(), Store: d.store, Clock: d.clock}).Setup(mgr))
	}
	return errors.Join(errs...)
}

func newCertificateController(mgr manager.Manager, d *dependencies, opts *options) *acmcertificate.Reconciler {
	return acmcertificate.New(acmcertificate.Options{
		Cache: mgr.GetCache(), Store: d.store, Issuers: d.issuers, Secrets: d.secrets, Exports: d.exports, Ledger: d.ledger,
		OpenACM: func(ctx context.Context, by issuer.Issuer) (scope.ACM, error) {
			return d.sessions.ACM(ctx, by)
		},
		Solvers: d.solvers, Guard: d.planner, Events: d.events, Metrics: d.activity, Clock: d.clock, InventoryInterval: opts.inventoryInterval,
	})
}

func addShim(ctx context.Context, mgr manager.Manager, d *dependencies) error {
	reconciler, err := shim.New(ctx, shim.Options{
		Client: mgr.GetClient(), Indexer: mgr.GetFieldIndexer(), Planner: d.planner, Secrets: d.secrets, Orders: d.orders, Board: d.board,
		OpenACM: func(ctx context.Context, by issuer.Issuer) (shim.ACM, error) { return d.sessions.ACM(ctx, by) },
		Install: d.install, Events: d.events, Clock: d.clock,
	})
	if err != nil {
		return err
	}
	return reconciler.Setup(ctx, mgr)
}

func addAttachments(ctx context.Context, mgr manager.Manager, d *dependencies, opts *options) error {
	return errors.Join(
		attachment.New(attachment.Options{
			Client: mgr.GetClient(), API: mgr.GetAPIReader(), Planner: d.planner, Board: d.board, Install: d.install, Open: d.openListeners, Additions: d.additions,
			Events: d.events, Clock: d.clock, InventoryInterval: opts.inventoryInterval,
		}).Setup(ctx, mgr),
		detacher.New(detacher.Options{
			Cache: mgr.GetCache(), Store: d.store, Planner: d.planner, Issuers: d.issuers, Install: d.install, Open: d.openListeners, Additions: d.additions,
			Events: d.events, Clock: d.clock, InventoryInterval: opts.inventoryInterval,
		}).Setup(ctx, mgr),
	)
}
