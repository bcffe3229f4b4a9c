// Package check says whether a cluster has all that issuing needs. It cannot tell whether AWS has.
package check

import (
	"context"
	"time"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const (
	subject = "The install"

	certManager    = "cert-manager"
	approverPolicy = "cert-manager-approver-policy"
)

// Run checks the install, the hosts, the cluster issuers, and the issuers of a namespace. An empty namespace means all namespaces.
func Run(ctx context.Context, c *cluster.Cluster, namespace string) (report.Report, error) {
	checks := checks{Cluster: c, namespace: namespace}
	steps, err := run(ctx, append(checks.ofInstall(), check{report.StageIssuer, checks.issuers}, check{stageHosts, checks.hosts}, check{stageLeftovers, checks.leftovers}))
	return report.New(subject, append(steps, notChecked())), err
}

// Install checks the install alone.
func Install(ctx context.Context, c *cluster.Cluster) (report.Report, error) {
	steps, err := run(ctx, checks{Cluster: c}.ofInstall())
	return report.New(subject, steps), err
}

type check struct {
	stage string
	run   func(context.Context) ([]report.Step, error)
}

func (c checks) ofInstall() []check {
	return []check{{stageCRDs, c.kinds}, {stageCertManager, c.version}, {stageApprover, c.approver}, {stageController, c.controller}}
}

func run(ctx context.Context, checks []check) (steps []report.Step, _ error) {
	for _, check := range checks {
		found, err := check.run(ctx)
		if apierrors.IsForbidden(err) {
			found, err = []report.Step{forbidden(check.stage, "the cluster", err.Error())}, nil
		}
		if err != nil {
			return nil, err
		}
		steps = append(steps, found...)
	}
	return steps, nil
}

type checks struct {
	*cluster.Cluster
	namespace string
}

func (c checks) kinds(context.Context) ([]report.Step, error) {
	ours := v1alpha1.GroupVersion()
	theirsMissing, err := c.missing(cmapi.SchemeGroupVersion, cmapi.CertificateKind, cmapi.CertificateRequestKind)
	if err != nil {
		return nil, err
	}
	oursMissing, err := c.missing(ours, v1alpha1.IssuerKind, v1alpha1.ClusterIssuerKind, v1alpha1.CertificateKind, v1alpha1.HostReportKind)
	return []report.Step{
		kindsStep(cmapi.SchemeGroupVersion, theirsMissing, certManager),
		kindsStep(ours, oursMissing, "the aws-acm-issuer chart"),
	}, err
}

func (c checks) missing(api schema.GroupVersion, kinds ...string) (missing []string, _ error) {
	for _, kind := range kinds {
		if _, err := c.RESTMapper().RESTMapping(api.WithKind(kind).GroupKind(), api.Version); meta.IsNoMatchError(err) {
			missing = append(missing, kind)
		} else if err != nil {
			return nil, err
		}
	}
	return missing, nil
}

func (c checks) deployments(ctx context.Context, name string) ([]appsv1.Deployment, error) {
	var list appsv1.DeploymentList
	err := c.List(ctx, &list, client.MatchingLabels{cluster.NameLabel: name})
	return list.Items, err
}

func (c checks) version(ctx context.Context) ([]report.Step, error) {
	deployments, err := c.deployments(ctx, certManager)
	return []report.Step{versionStep(deployments)}, err
}

func (c checks) controller(ctx context.Context) (steps []report.Step, _ error) {
	installs, err := c.Installs(ctx)
	if len(installs) == 0 {
		return []report.Step{noController()}, err
	}
	for _, install := range installs {
		var lease coordinationv1.Lease
		if err := c.Get(ctx, install.Lease, &lease); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		steps = append(steps, controllerStep(install, lease.Spec, time.Now()))
	}
	return steps, nil
}

func (c checks) issuers(ctx context.Context) ([]report.Step, error) {
	view, err := c.View(ctx, cluster.Scope{Partial: true})
	if err != nil {
		return nil, err
	}
	issuers, err := view.Issuers.List(ctx, c.namespace)
	steps := issuerSteps(issuers)
	for _, kind := range []string{v1alpha1.IssuerKind, v1alpha1.ClusterIssuerKind} {
		if view.Hidden(kind) {
			steps = append(steps, forbidden(report.StageIssuer, kind+"s", "you may not list them"))
		}
	}
	if len(steps) == 0 {
		steps = append(steps, report.Step{Stage: report.StageIssuer, Object: "none"}.Is(report.Note, "NoIssuer",
			"There is no issuer here. Create an AWSACMClusterIssuer, or look in other namespaces with --all-namespaces."))
	}
	return steps, err
}
