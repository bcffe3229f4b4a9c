package planner

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

// tagsAge is how old the consent may be that a plan goes by. An attachment reads it afresh before any change.
const tagsAge = 24 * time.Hour

// ListenerPlan is the plan for a listener that Kubernetes does not manage. Each attachment has a list of its own.
type ListenerPlan struct {
	*plan.Plan
	// ByAttachment lacks the attachments that the listener's owner has not consented to.
	ByAttachment map[client.ObjectKey]*plan.Assignment
}

// Keeps reports whether the plan has a certificate on the listener for some attachment.
func (l *ListenerPlan) Keeps(arn string) bool {
	return slices.ContainsFunc(l.Assignments, func(a *plan.Assignment) bool { return a.List.Direct && slices.Contains(a.ARNs, arn) })
}

// PlanListener makes the plan for a listener and its attachments. It reads the listener if the last read is older than maxAge.
func (p *Planner) PlanListener(ctx context.Context, aws listener.AWS, arn string, maxAge time.Duration) (*ListenerPlan, error) {
	found, err := aws.ELB.Certificates(ctx, arn, maxAge)
	if err != nil {
		return nil, err
	}
	tags, err := aws.ELB.Tags(ctx, arn, tagsAge)
	if err != nil {
		return nil, err
	}
	attachments, err := p.Store.AttachmentsTo(ctx, arn)
	if err != nil {
		return nil, err
	}
	attachments = slices.DeleteFunc(attachments, func(attachment v1alpha1.AWSACMAttachment) bool {
		return listener.CheckConsent(tags, p.ClusterName, attachment.Namespace) != nil
	})
	r := &listenerReading{
		reading:  p.newReading(locationOf(arn), func(context.Context) ACM { return aws.ACM }),
		listener: plan.Listener{Address: arn}, present: slices.Concat([]string{found.Default}, found.List),
	}
	for i := range attachments {
		if err := r.addAttachment(ctx, &attachments[i]); err != nil {
			return nil, err
		}
	}
	// If the listener's owner has consented to one namespace, that team decides for the whole listener.
	_, team, _ := strings.Cut(strings.TrimSpace(tags.Listener[ownership.ConsentTag]), "/")
	if err := r.addOthers(ctx, team); err != nil {
		return nil, err
	}
	made := &ListenerPlan{Plan: r.make(&r.model), ByAttachment: map[client.ObjectKey]*plan.Assignment{}}
	for i := range attachments {
		made.ByAttachment[client.ObjectKeyFromObject(&attachments[i])] = made.Assignments[i]
	}
	return made, nil
}

// PlanAttachment makes a plan for one attachment from the cluster alone, for when its listener cannot be read.
// It takes the listener to have what the attachment last put there.
func (p *Planner) PlanAttachment(ctx context.Context, attachment *v1alpha1.AWSACMAttachment) (*plan.Plan, error) {
	arn := attachment.Spec.Listener.ARN
	r := &listenerReading{reading: p.newReading(locationOf(arn), func(context.Context) ACM { return nil }), listener: plan.Listener{Address: arn}, present: []string{""}}
	if attachment.Status.Listener == arn {
		r.present = append(r.present, attachment.Status.ARN)
	}
	if err := r.addAttachment(ctx, attachment); err != nil {
		return nil, err
	}
	err := r.addPresent(ctx)
	return r.make(&r.model), err
}

type listenerReading struct {
	*reading
	model    plan.LoadBalancer
	listener plan.Listener
	// present are the listener's certificates, the default first.
	present []string
}

func (r *listenerReading) addList(owner *plan.Owner, mode plan.Mode, arns ...string) *plan.List {
	list := &plan.List{Owner: owner, Mode: mode, Type: typeOf(r.listener.Address), Listeners: []plan.Listener{r.listener}, ARNs: arns, Attached: arns, Direct: mode != plan.Never}
	r.model.Lists = append(r.model.Lists, list)
	return list
}

// addAttachment makes a host of each name that the attachment's Secret asks for.
func (r *listenerReading) addAttachment(ctx context.Context, attachment *v1alpha1.AWSACMAttachment) error {
	key := client.ObjectKey{Namespace: attachment.Namespace, Name: attachment.Spec.SecretName}
	if err := r.addSecrets(ctx, key); err != nil {
		return err
	}
	owner := &plan.Owner{Name: loadbalancer.AttachmentKey(attachment).String(), Namespace: key.Namespace, Created: attachment.CreationTimestamp.Time}
	list := r.addList(owner, plan.Always)
	if attachment.Status.ARN != "" && slices.Contains(r.present, attachment.Status.ARN) {
		list.ARNs, list.Attached = []string{attachment.Status.ARN}, []string{attachment.Status.ARN}
	}
	quota, _ := loadbalancer.ParseQuota(attachment.Annotations[v1alpha1.CertificateQuotaAnnotation])
	r.model.Quota = max(r.model.Quota, quota)

	var names []string
	for i, c := range r.bySecret[key] {
		switch {
		case c.Stage <= plan.Draining && i > 0:
			// Only the first is the Secret's to attach, with the credentials of its issuer.
			c.Stage = plan.Unmanaged
		case c.Stage <= plan.Draining, c.Stage >= plan.Pending && len(c.Offered) > 0:
			names, owner.Permitted = c.Offered, c.Stage == plan.Pending
		}
	}
	if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		list.Hosts = append(list.Hosts, &plan.Host{Owner: owner, Name: name, Secret: plan.Secret(key)})
	}
	return nil
}

// addOthers adds the certificates that no attachment has: those that we have yet to take off, and those of the listener's owner.
func (r *listenerReading) addOthers(ctx context.Context, team string) error {
	var theirs []string
	for _, arn := range r.present {
		acmCerts, err := r.Store.WithARN(ctx, arn)
		if err != nil {
			return err
		}
		added := acmCerts.First(func(acmCert *acmcert.ACMCertificate) bool {
			return slices.Contains(acmcert.Listeners(acmCert), r.listener.Address)
		})
		// An existing certificate that is the default may serve its owner's hosts too.
		if added == nil || acmcert.Existing(added) && arn == r.present[0] {
			theirs = append(slices.DeleteFunc(theirs, func(other string) bool { return other == arn }), arn)
		} else if !slices.ContainsFunc(r.model.Lists, func(list *plan.List) bool { return slices.Contains(list.ARNs, arn) }) {
			r.addList(&plan.Owner{Name: arn, Namespace: added.Namespace}, plan.Always, arn)
		}
	}
	r.addList(&plan.Owner{Name: r.listener.Address, Namespace: cmp.Or(team, "(none)")}, plan.Never, theirs...).HostsUnknown = true
	return r.addPresent(ctx)
}

func (r *listenerReading) addPresent(ctx context.Context) error {
	err := r.addARNs(ctx, slices.DeleteFunc(slices.Clone(r.present), func(arn string) bool { return arn == "" }))
	for _, c := range r.certificates {
		if c.ARN != "" && slices.Contains(r.present, c.ARN) {
			c.SeenAt, c.OnlyDefault = []string{r.listener.Address}, !slices.Contains(r.present[1:], c.ARN)
		}
	}
	return err
}
