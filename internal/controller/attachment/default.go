package attachment

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// makeDefault makes the certificate, which is in the listener's list, its default.
func (l *listenerScope) makeDefault(ctx context.Context, present *cloud.ListenerCertificates) error {
	rivals, err := l.Planner.Store.AttachmentsTo(ctx, l.target.ARN)
	if err != nil {
		return err
	}
	if holder := holderOfDefault(l.attachment, rivals, present.Default); holder != nil {
		return reconcileerr.Blocked(reconcileerr.ReasonDefaultTaken, fmt.Sprintf("The certificate is in the listener's list, but the %s %s/%s gives the default. "+
			"Remove spec.listener.default from one of the two.", v1alpha1.AttachmentKind, holder.Namespace, holder.Name))
	}
	if err := l.keepFormerDefault(ctx, present); err != nil {
		return err
	}
	return explainFull(l.ELB.SetDefault(ctx, l.target.ARN, l.offer.Status.ARN))
}

// keepFormerDefault puts the present default in the listener's list, if its hosts would otherwise lose it. From then on it is its owner's to remove.
func (l *listenerScope) keepFormerDefault(ctx context.Context, present *cloud.ListenerCertificates) error {
	former := present.Default
	acmCerts, err := l.Planner.Store.WithARN(ctx, former)
	ofSecret := acmCerts.First(func(c *acmcert.ACMCertificate) bool { return acmcert.SecretOf(c) == l.secret() })
	if err != nil || ofSecret != nil && !acmcert.Existing(ofSecret) {
		return err
	}
	made, own, err := l.plan(ctx)
	if err != nil {
		return err
	}
	listed := slices.Contains(present.List, former)
	stays, problem := made.FormerDefault(own.List, former, l.offer.Status.ARN)
	switch {
	case problem != nil && !listed:
		return problem
	case !stays && problem == nil, listed && ofSecret == nil:
		return nil
	case ofSecret != nil:
		err = l.unrecord(ctx, ofSecret)
	}
	if err == nil && !listed {
		err = explainFull(l.ELB.Add(ctx, l.target.ARN, former))
	}
	if err == nil {
		l.status.FormerDefault, l.given.FormerDefault = former, former
	}
	return err
}

// noteFormerDefault forgets a former default that has left the listener's list.
func (l *listenerScope) noteFormerDefault(present *cloud.ListenerCertificates) {
	if !slices.Contains(present.List, l.status.FormerDefault) {
		l.status.FormerDefault = ""
		l.noteGiven(l.status.ARN, l.status.ARNs, l.status.Listener)
	}
}

// holderOfDefault returns another attachment that asks to be the listener's default and comes first, or nil.
//
// The attachment whose certificate is the default keeps that place. If none has it, the oldest gets it. An attachment that
// has put nothing on the listener does not count, so a namespace without consent cannot stand in the way.
func holderOfDefault(self *v1alpha1.AWSACMAttachment, rivals []v1alpha1.AWSACMAttachment, current string) *v1alpha1.AWSACMAttachment {
	if self.Status.ARN == current {
		return nil
	}
	var holder *v1alpha1.AWSACMAttachment
	for i := range rivals {
		switch rival := &rivals[i]; {
		case rival.UID == self.UID || !rival.Spec.Listener.Default || rival.Status.Listener != self.Spec.Listener.ARN:
		case rival.Status.ARN == current:
			return rival
		case isOlder(rival, cmp.Or(holder, self)):
			holder = rival
		}
	}
	return holder
}

func isOlder(a, b *v1alpha1.AWSACMAttachment) bool {
	return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.UID, b.UID)) < 0
}
