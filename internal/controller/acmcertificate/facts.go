package acmcertificate

import (
	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/claim"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/source"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// reconciliation is a scope, with the parts that sources have no need to see.
type reconciliation struct {
	*scope.Scope
	source *source.Source
	// takenOver is set when another AWSACMCertificate has the same certificate, as after the Secret was renamed.
	takenOver bool
	// tagsSynced is set once the tags have had their one attempt in this reconcile, and tagsErr is the result.
	tagsSynced bool
	tagsErr    error
	// checked and renewalAsked are set once those actions have had their one turn in this reconcile.
	checked, renewalAsked bool
}

// facts returns what the plan needs to know, as things stand.
func (rec *reconciliation) facts() plan.Facts {
	latest := rec.latest()
	return plan.Facts{
		Mode:          acmcert.ModeOf(&latest.Spec),
		Role:          rec.Role,
		State:         rec.Status.State(),
		Reported:      rec.Answer.State(),
		HasARN:        latest.Status.ARN != "",
		Verified:      latest.Status.TagsDigest != "",
		TagsDue:       rec.Role == acmcert.Current && !rec.tagsSynced && claim.TagsDue(rec.Scope),
		InUse:         rec.onListener() || rec.mayBeInUse() && !rec.takenOver && len(latest.Status.InUseBy) > 0,
		Retiring:      rec.Desired.Retiring(latest),
		AdoptsAnother: rec.AnsweredDirectives().Lacks(rec.AdoptDirective()),
		Existing:      latest.Status.Existing,
		FailedInDNS:   latest.Status.FailureReason == source.FailureCAA || latest.Status.FailureReason == source.FailureTimedOut,
		Checked:       rec.checked,
		Unfit:         rec.Unfit.Cause,
		RunsOut:       source.RunsOut(rec.Scope),
		RenewalDue:    !rec.renewalAsked && source.RenewalDue(rec.Scope),
		MayNotBuy:     rec.mayNotBuy(),
	}
}

// mayNotBuy reports whether an issued certificate is to be left to run out. Once it has ended, 'cmctl renew' asks for a successor.
func (rec *reconciliation) mayNotBuy() bool {
	certificate := rec.Desired.Certificate
	if rec.Status.State() != v1alpha1.StateIssued {
		return acmcert.Requested(rec.Object) && rec.Status.Serial() != "" && acmcert.RenewalDisabled(certificate) && !acmcert.IsIssuing(certificate)
	}
	return acmcert.RenewalDisabled(certificate) || rec.Status.Existing() && rec.Issuer != nil && issuer.NeverRequests(rec.Issuer.GetSpec())
}

// latest returns the object with the status so far.
func (rec *reconciliation) latest() *acmcert.ACMCertificate {
	return &acmcert.ACMCertificate{ObjectMeta: rec.Object.ObjectMeta, Spec: rec.Object.Spec, Status: rec.Status.Get()}
}

// mayBeInUse reports whether our certificate has been issued and still exists. What uses an existing certificate is its owner's concern.
func (rec *reconciliation) mayBeInUse() bool {
	return rec.Status.Serial() != "" && rec.Status.State() != v1alpha1.StateDeleted && !rec.Status.Existing()
}

// onListener reports whether the object says that an attachment has added the certificate to a listener.
// The object must outlast that, since it tells the detacher what to remove.
func (rec *reconciliation) onListener() bool {
	return len(acmcert.Listeners(rec.Object)) > 0 && rec.Status.State() != v1alpha1.StateDeleted
}

// unlessObsolete returns err, unless err would keep an obsolete object from ever being deleted.
// When the issuer has gone or is denied a read, what ACM said last has to do.
func (rec *reconciliation) unlessObsolete(err error) error {
	if err != nil && rec.Role == acmcert.Obsolete && reconcileerr.From(err).Severity == reconcileerr.SeverityBlocked {
		return nil
	}
	return err
}
