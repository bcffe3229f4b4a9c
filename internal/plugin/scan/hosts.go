package scan

import (
	"context"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

// Source says how a host gets its certificate.
type Source string

// The sources.
const (
	Controller Source = "controller"
	Pasted     Source = "pasted"
	// Discovery is the load balancer controller's search by host name, on an HTTPS listener with no ARN.
	Discovery Source = "discovery"
	None      Source = "none"
)

// Host is one host of an Ingress, a Service, a Gateway or a route.
type Host struct {
	// Name is empty for an ARN that covers none of the object's known hosts.
	Name   string   `json:"name"`
	Object string   `json:"object"`
	Source Source   `json:"source"`
	ARNs   []string `json:"arns,omitempty"`
}

// addCluster adds the cluster's hosts, and its objects as users of certificates.
func (r *Result) addCluster(ctx context.Context, c *cluster.Cluster) error {
	view, err := c.View(ctx, cluster.Scope{})
	if err != nil {
		return err
	}
	keys, err := view.LoadBalancers.All(ctx)
	if err != nil {
		return err
	}
	for _, key := range keys {
		balancer, err := view.LoadBalancers.Inspect(ctx, key)
		if err != nil {
			return err
		}
		for _, list := range balancer.Model.Lists {
			r.Hosts = append(r.Hosts, hostsOf(list, r.Certificates)...)
		}
	}
	users := map[string][]string{}
	for _, host := range r.Hosts {
		for _, arn := range host.ARNs {
			users[arn] = append(users[arn], host.Object)
		}
	}
	attachments, err := view.Attachments(ctx)
	if err != nil {
		return err
	}
	for _, attachment := range attachments {
		for _, arn := range attachment.Status.ARNs {
			users[arn] = append(users[arn], v1alpha1.AttachmentKind+" "+attachment.Namespace+"/"+attachment.Name)
		}
	}
	acmCerts, err := view.List(ctx)
	for _, acmCert := range acmCerts {
		users[acmCert.Status.ARN] = append(users[acmCert.Status.ARN], "Secret "+acmCert.Namespace+"/"+acmCert.Spec.SecretName)
	}
	for _, certificate := range r.Certificates {
		certificate.UsedInCluster = slices.Compact(slices.Sorted(slices.Values(users[certificate.ARN])))
	}
	return err
}

// hostsOf is pure.
func hostsOf(list *plan.List, all []*Certificate) (hosts []Host) {
	if len(list.ARNs) == 0 && list.Discovery == nil {
		return nil
	}
	sourceOf := func(arn string) Source {
		switch {
		case list.Discovery != nil:
			return Discovery
		case slices.Contains(list.Attached, arn) && !slices.Contains(list.Own, arn):
			return Controller
		default:
			return Pasted
		}
	}
	var listener []*plan.Certificate
	for _, c := range all {
		if slices.Contains(list.ARNs, c.ARN) || list.Discovery != nil && c.Status == cloud.StatusIssued {
			listener = append(listener, &plan.Certificate{ARN: c.ARN, Names: c.Names, Trust: plan.Public})
		}
	}
	unexplained := slices.Clone(list.ARNs)
	for _, need := range list.Hosts {
		host := Host{Name: need.Name, Object: need.Owner.Name, Source: None}
		for _, c := range plan.Serves(listener, need.Name, nil, time.Time{}).Certificates {
			if host.ARNs = append(host.ARNs, c.ARN); host.Source != Controller {
				host.Source = sourceOf(c.ARN)
			}
		}
		if need.Name != "" {
			hosts = append(hosts, host)
		}
		unexplained = slices.DeleteFunc(unexplained, func(arn string) bool { return slices.Contains(host.ARNs, arn) })
	}
	for _, arn := range unexplained {
		hosts = append(hosts, Host{Object: list.Owner.Name, Source: sourceOf(arn), ARNs: []string{arn}})
	}
	return hosts
}
