package cluster

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// NameLabel is the label in which a chart puts its program's name.
const NameLabel = "app.kubernetes.io/name"

// Install is a Deployment of the controller, as its arguments describe it.
type Install struct {
	ownership.Install
	Deployment, ServiceAccount, Lease client.ObjectKey
	Image                             string
	// ResourceNamespace is the value of --cluster-resource-namespace.
	ResourceNamespace string
	Prices            pricing.Prices

	agentIssuer string
}

// Installs are the installs of one cluster.
type Installs []Install

// Has reports whether one of the installs has this ID.
func (all Installs) Has(id string) bool {
	return slices.ContainsFunc(all, func(install Install) bool { return install.ID == id })
}

// Prices returns the controller's prices, or the default ones if no install is known.
func (all Installs) Prices() pricing.Prices {
	if len(all) == 0 {
		return pricing.Default()
	}
	return all[0].Prices
}

func (all Installs) agentIssuer() string {
	for _, install := range all {
		if install.agentIssuer != "" {
			return install.agentIssuer
		}
	}
	return ""
}

// Installs finds the controller among the Deployments of all namespaces.
func (c *Cluster) Installs(ctx context.Context, options ...client.ListOption) (Installs, error) {
	var deployments appsv1.DeploymentList
	if err := c.List(ctx, &deployments, options...); err != nil {
		return nil, fmt.Errorf("looking for the controller: %w", err)
	}
	var system corev1.Namespace
	if err := c.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, &system); err != nil {
		return nil, fmt.Errorf("reading the cluster's UID: %w", err)
	}
	var all Installs
	for i := range deployments.Items {
		deployment := &deployments.Items[i]
		for _, container := range deployment.Spec.Template.Spec.Containers {
			if install, ok := parseInstall(container.Args, string(system.UID)); ok {
				install.Deployment = client.ObjectKeyFromObject(deployment)
				install.ServiceAccount = client.ObjectKey{Namespace: deployment.Namespace, Name: deployment.Spec.Template.Spec.ServiceAccountName}
				install.Image = container.Image
				all = append(all, install)
			}
		}
	}
	return all, nil
}

// VisibleInstalls is Installs for commands that can do without the answer. It looks only at Deployments with the
// chart's default name label, and returns no installs if the user may not list them.
func (c *Cluster) VisibleInstalls(ctx context.Context) (Installs, error) {
	all, err := c.Installs(ctx, client.MatchingLabels{NameLabel: "aws-acm-issuer"})
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	return all, err
}

// parseInstall recognises the controller by its arguments, because users can change names and images.
// The chart always passes --install-name and --cluster-resource-namespace.
func parseInstall(args []string, clusterUID string) (install Install, ok bool) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	clusterName, name := flags.String("cluster-name", "", ""), flags.String("install-name", "", "")
	flags.StringVar(&install.ResourceNamespace, "cluster-resource-namespace", "", "")
	flags.StringVar(&install.Lease.Namespace, "leader-election-namespace", "", "")
	flags.StringVar(&install.Lease.Name, "leader-election-id", "", "")
	flags.StringVar(&install.agentIssuer, "acm-certificate-agent-issuer", "", "")
	install.Prices = pricing.Default()
	flags.Var(&install.Prices, "prices", "")
	if flags.Parse(args) != nil || *name == "" || install.ResourceNamespace == "" {
		return Install{}, false
	}
	install.Install = ownership.NewInstall(*clusterName, clusterUID, *name)
	return install, true
}
