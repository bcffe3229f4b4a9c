package status

import (
	"context"
	"errors"
	"fmt"
	"slices"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// reader makes one report, from one snapshot of the cluster.
type reader struct {
	Subject
	view   *cluster.View
	events events
}

func (s Subject) newReader(ctx context.Context) (*reader, error) {
	view, err := s.Cluster.View(ctx, cluster.Scope{Namespace: s.Namespace, Partial: true, Installs: s.Installs})
	if err != nil {
		return nil, err
	}
	recent, err := readEvents(ctx, s.Cluster, s.Namespace)
	return &reader{Subject: s, view: view, events: recent}, err
}

func (r *reader) secretSteps(ctx context.Context) ([]report.Step, error) {
	secret, err := r.Cluster.SecretOf(ctx, r.Reference)
	if err != nil {
		return nil, err
	}
	c, err := r.chain(ctx, secret)
	if err != nil {
		return nil, err
	}
	if writer := c.desired.Certificate; r.Kind == cmapi.CertificateKind && writer != nil && writer.Name != r.Name {
		return []report.Step{c.secretStep().Is(report.Stuck, reconcileerr.ReasonSecretTaken,
			fmt.Sprintf("The Certificate %s has the same secretName. Give each its own Secret.", writer.Name))}, nil
	}
	steps := c.steps()
	attachments, err := r.view.AttachmentsOf(ctx, secret)
	for i := range attachments {
		steps = append(steps, c.attachmentStep(&attachments[i]))
	}
	return steps, err
}

func (r *reader) chain(ctx context.Context, secret client.ObjectKey) (c *chain, err error) {
	c = &chain{secret: secret, events: r.events, now: r.Clock.Now()}
	if c.desired, err = r.view.DesiredState(ctx, secret); err != nil {
		return nil, err
	}
	if c.acmCerts, err = r.view.Of(ctx, secret); err != nil {
		return nil, err
	}
	c.secretHidden = r.view.Hidden(cluster.SecretKind)
	c.issuersHidden = r.view.Hidden(v1alpha1.IssuerKind, v1alpha1.ClusterIssuerKind)
	for _, target := range c.targets() {
		step, err := r.issuerStep(ctx, secret.Namespace, target.Issuer)
		if err != nil {
			return nil, err
		}
		c.issuers = append(c.issuers, step)
	}
	var requests cmapi.CertificateRequestList
	err = r.view.Objects().List(ctx, &requests, client.InNamespace(secret.Namespace))
	c.requests = openRequests(c.desired.Certificate, requests.Items)
	return c, err
}

func (r *reader) issuerStep(ctx context.Context, namespace string, ref v1alpha1.IssuerReference) (report.Step, error) {
	step := report.Step{Stage: report.StageIssuer, Object: ref.String()}
	by, err := r.view.Issuers.Get(ctx, namespace, ref)
	switch missing, explained := errors.AsType[*reconcileerr.Error](err); {
	case explained && r.view.Hidden(ref.Kind):
		return step.Is(report.Unknown, report.ReasonForbidden, "You may not read this issuer. If no later step moves, ask whether it exists and is ready."), nil
	case explained:
		return step.Is(report.Stuck, missing.Reason, missing.Message), nil
	case err != nil:
		return step, err
	}
	return report.Issuer(by), nil
}

// openRequests returns the request for a Certificate's next revision, followed by the requests that pass it on to an upstream issuer.
func openRequests(certificate *cmapi.Certificate, all []cmapi.CertificateRequest) []cmapi.CertificateRequest {
	if certificate == nil {
		return nil
	}
	index := slices.IndexFunc(all, func(request cmapi.CertificateRequest) bool {
		return metav1.IsControlledBy(&request, certificate) && acmcert.IsForNextRevision(&request, certificate)
	})
	if index < 0 {
		return nil
	}
	open := []cmapi.CertificateRequest{all[index]}
	for i := range all {
		if metav1.IsControlledBy(&all[i], &all[index]) {
			open = append(open, all[i])
		}
	}
	return open
}

// targets returns what is asked of ACM. If the user may not read an issuer or the Secret, it goes by the AWSACMCertificates.
func (c *chain) targets() []acmcert.Target {
	targets := slices.Clone(c.desired.Targets)
	newestFirst := slices.SortedStableFunc(slices.Values(c.acmCerts), func(a, b *acmcert.ACMCertificate) int {
		return b.CreationTimestamp.Compare(a.CreationTimestamp.Time)
	})
	for _, acmCert := range newestFirst {
		index := slices.IndexFunc(targets, func(target acmcert.Target) bool { return target.Issuer == acmCert.Spec.IssuerRef })
		switch {
		case acmCert.Status.State == v1alpha1.StateSuperseded:
		case index < 0 && acmcert.Imported(acmCert) && (c.secretHidden || c.issuersHidden):
			targets = append(targets, acmcert.Target{Issuer: acmCert.Spec.IssuerRef, Spec: &acmCert.Spec})
		case index >= 0 && targets[index].Spec == nil && c.issuersHidden:
			targets[index].Spec = &acmCert.Spec
		}
	}
	return targets
}
