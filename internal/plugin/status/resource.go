package status

import (
	"cmp"
	"context"
	"errors"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// resourceSteps reports on an Ingress, a Service, a Gateway, a ListenerSet or a route.
func (r *reader) resourceSteps(ctx context.Context) ([]report.Step, error) {
	resource, err := r.readResource(ctx)
	if err != nil {
		return nil, err
	}
	if err := r.widenView(ctx); err != nil {
		return nil, err
	}
	if resource.Kind.IsChild() {
		return r.childSteps(ctx, resource)
	}
	root, err := r.view.LoadBalancers.ServiceOf(ctx, resource)
	refusal, explained := errors.AsType[*reconcileerr.Error](err)
	switch step := (report.Step{Stage: stageLoadBalancer, Object: string(resource.Kind) + " " + resource.Name}); {
	case resource.Attach <= plan.Detach && (root != nil || explained):
		root = nil
	case (root != nil || explained) && (r.othersHidden || r.view.Hidden(string(loadbalancer.Service))):
		return r.hiddenChildSteps(ctx, resource, step)
	case explained:
		return []report.Step{step.Is(report.Stuck, refusal.Reason, refusal.Message)}, nil
	case err != nil:
		return nil, err
	}
	return r.balancerSteps(ctx, resource, cmp.Or(root, resource))
}

// readResource goes past the View, so that a subject which is missing or forbidden is an error.
func (r *reader) readResource(ctx context.Context) (*loadbalancer.Resource, error) {
	var object client.Object
	switch loadbalancer.Kind(r.Kind) {
	case loadbalancer.Ingress:
		object = &networkingv1.Ingress{}
	case loadbalancer.Service:
		object = &corev1.Service{}
	default:
		object = &unstructured.Unstructured{}
		object.GetObjectKind().SetGroupVersionKind(r.GroupVersionKind)
	}
	if err := r.Cluster.Get(ctx, client.ObjectKey{Namespace: r.Namespace, Name: r.Name}, object); err != nil {
		return nil, err
	}
	return loadbalancer.Parse(object, r.view.LoadBalancers.AgentMode), nil
}

// widenView reads all namespaces if the user may. Shared certificates, groups and routes can be in any of them.
func (r *reader) widenView(ctx context.Context) error {
	everywhere, err := r.Cluster.View(ctx, cluster.Scope{Partial: true, Installs: r.Installs})
	if err != nil {
		return err
	}
	if _, err := everywhere.List(ctx); err != nil {
		return err
	}
	r.othersHidden = everywhere.Hidden(v1alpha1.CertificateKind)
	if !r.othersHidden {
		r.view = everywhere
	}
	return nil
}

func (r *reader) childSteps(ctx context.Context, child *loadbalancer.Resource) ([]report.Step, error) {
	attachments, _, err := r.view.LoadBalancers.Attachments(ctx, child)
	if err != nil {
		return nil, err
	}
	step := report.Step{Stage: stageLoadBalancer, Object: string(child.Kind) + " " + child.Name}
	if r.othersHidden || r.view.Hidden(string(loadbalancer.Gateway), "GatewayClass", string(loadbalancer.ListenerSet), "Namespace", string(child.Kind)) {
		return r.hiddenChildSteps(ctx, child, step)
	}
	if len(attachments) == 0 {
		return []report.Step{step.Is(report.Stuck, reconcileerr.ReasonNotAccepted,
			"No Gateway of an AWS class accepts it. Check its parent and hostnames, and which namespaces the Gateway allows.")}, nil
	}
	var steps []report.Step
	for _, attachment := range attachments {
		found, err := r.balancerSteps(ctx, attachment.Child, attachment.Gateway)
		if err != nil {
			return nil, err
		}
		steps = append(steps, found...)
	}
	return steps, nil
}

// hiddenChildSteps is for a user who may not read the child's Gateway or Service. It reports on the child's Certificates and Events.
func (r *reader) hiddenChildSteps(ctx context.Context, child *loadbalancer.Resource, step report.Step) ([]report.Step, error) {
	secrets, err := r.secretsMadeFor(ctx, child)
	if err != nil {
		return nil, err
	}
	var steps []report.Step
	for _, secret := range secrets {
		c, err := r.chain(ctx, secret)
		if err != nil {
			return nil, err
		}
		steps = append(steps, c.steps()...)
	}
	if warning := r.events.unresolved(child.Object.GetUID()); warning != nil {
		return append(steps, step.Is(report.Stuck, warning.Reason, warning.Message+fromEvent)), nil
	}
	return append(steps, step.Is(report.Unknown, report.ReasonForbidden, "You may not read the object that makes its load balancer, so what is attached was not checked.")), nil
}

// balancerSteps reports how the load balancer of root serves the subject. They differ if the subject is a child of root.
func (r *reader) balancerSteps(ctx context.Context, subject, root *loadbalancer.Resource) ([]report.Step, error) {
	b := &balancer{subject: subject, events: r.events, othersHidden: r.othersHidden, chains: map[client.ObjectKey]*chain{}}
	keys, err := r.view.LoadBalancers.Keys(ctx, root)
	if err != nil {
		return nil, err
	}
	if b.Balancer, err = r.view.LoadBalancers.Inspect(ctx, keys[0]); err != nil {
		return nil, err
	}
	b.classHidden = r.view.Hidden("IngressClass", "IngressClassParams", "GatewayClass", "LoadBalancerConfiguration")
	b.routesHidden = r.othersHidden || r.view.Hidden(string(loadbalancer.HTTPRoute), string(loadbalancer.GRPCRoute))
	switch {
	case b.classHidden && root.Kind == loadbalancer.Gateway:
		return r.hiddenChildSteps(ctx, subject, report.Step{Stage: stageLoadBalancer, Object: string(root.Kind) + " " + root.Name})
	case b.Member(root.Key) == nil, b.classHidden && len(b.Model.Lists) == 0:
		b.Balancer = root.AssumedBalancer()
	}
	b.root = b.Member(root.Key)

	secrets := subject.Secrets()
	if b.root.Attach >= plan.WhenCovered {
		if err := r.plan(ctx, b); err != nil {
			return nil, err
		}
		for _, host := range b.hosts() {
			secrets = append(secrets, client.ObjectKey(host.Source()))
		}
	}
	for _, secret := range secrets {
		if secret.Name != "" && b.chains[secret] == nil && (secret.Namespace == r.Namespace || !r.othersHidden) {
			if b.chains[secret], err = r.chain(ctx, secret); err != nil {
				return nil, err
			}
		}
	}
	b.rolesHidden = r.view.Hidden(cluster.SecretKind, v1alpha1.IssuerKind, v1alpha1.ClusterIssuerKind)
	return b.steps(), nil
}

// plan makes the attacher's own plan. The plugin does not call AWS, so it takes the location from the attached ARNs.
func (r *reader) plan(ctx context.Context, b *balancer) error {
	var attached, others []string
	for _, list := range b.Model.Lists {
		for _, arn := range list.ARNs {
			if slices.Contains(list.Attached, arn) && !slices.Contains(list.Own, arn) && arn != list.Borrowed {
				attached = append(attached, arn)
			}
			if known, _ := r.view.HasARN(ctx, arn); !known && arn != list.Borrowed && (r.othersHidden || !slices.Contains(attached, arn)) {
				others = append(others, arn)
			}
		}
	}
	var location planner.Location
	if len(attached) > 0 {
		location = planner.Location{Region: cloud.RegionOf(attached[0]), Account: cloud.AccountOf(attached[0])}
	}
	shared, err := r.sharedNamespaces(ctx, attached)
	if err != nil {
		return err
	}
	b.hasUnknownARN = len(others) > 0
	b.plan, err = planner.New(planner.Options{
		Account: planner.KnownAccount{}, Store: r.view.Store, Issuers: r.view.Issuers, Clock: r.Clock, Shared: shared,
	}).Plan(ctx, b.Balancer, location)
	return err
}

// sharedNamespaces returns those in the controller's arguments. If the user may not read them,
// a namespace counts as shared if the controller has attached one of its certificates.
func (r *reader) sharedNamespaces(ctx context.Context, attached []string) ([]string, error) {
	var shared []string
	for _, install := range r.Installs {
		shared = append(shared, install.SharedNamespaces...)
	}
	if len(r.Installs) > 0 {
		return shared, nil
	}
	for _, arn := range attached {
		acmCerts, err := r.view.WithARN(ctx, arn)
		if err != nil {
			return nil, err
		}
		if len(acmCerts) > 0 && acmCerts[0].Namespace != r.Namespace {
			shared = append(shared, acmCerts[0].Namespace)
		}
	}
	return shared, nil
}

// secretsMadeFor returns the Secrets of the Certificates that the controller has created for a Resource.
func (r *reader) secretsMadeFor(ctx context.Context, resource *loadbalancer.Resource) ([]client.ObjectKey, error) {
	var certificates cmapi.CertificateList
	err := r.view.Objects().List(ctx, &certificates, client.InNamespace(resource.Namespace))
	var secrets []client.ObjectKey
	for i := range certificates.Items {
		if owner, ours := loadbalancer.CreatedFor(&certificates.Items[i]); ours && owner == resource.Key {
			secrets = append(secrets, client.ObjectKey{Namespace: resource.Namespace, Name: certificates.Items[i].Spec.SecretName})
		}
	}
	return secrets, err
}
