// Package plan is the state machine of an AWSACMCertificate. It decides what happens next, and does no I/O.
// docs/contributing/architecture.md shows the same table and its diagram, and a test keeps the three equal.
package plan

import (
	"slices"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
)

// Facts are all that the next action depends on.
type Facts struct {
	Mode acmcert.Mode
	Role acmcert.Role
	// State is the state in the status.
	State v1alpha1.State
	// Reported is the state in an answer from ACM that is not in the status yet. It is empty if there is no such answer.
	Reported v1alpha1.State

	// HasARN is set once a certificate has been found, requested or imported.
	HasARN bool
	// Verified is set once the certificate's tags have been seen to name this Secret.
	Verified bool
	// TagsDue is set when the certificate's tags should be read again and brought up to date.
	TagsDue bool
	// InUse is set when something in AWS uses the certificate, and no other AWSACMCertificate has taken the certificate over.
	InUse bool
	// Retiring is set when the replace annotation or the retired tag forbids any further use of the certificate.
	Retiring bool
	// AdoptsAnother is set when the adopt-arn annotation names another certificate.
	AdoptsAnother bool

	// Existing is set when something else owns the certificate.
	Existing bool
	// FailedInDNS is set when ACM did not issue the certificate because of a validation record or a CAA record.
	FailedInDNS bool
	// Checked is set once this reconcile has had its CheckDomains or its FollowOwner.
	Checked bool
	// Unfit is what an action has found that calls for a successor.
	Unfit Cause
	// RunsOut is set when the certificate is near its end, and nobody is going to renew it.
	RunsOut bool
	// RenewalDue is set when the signer asks for a renewal, ACM has just said that none is running, and this reconcile has not asked for one.
	RenewalDue bool
	// MayNotBuy is set when the Certificate or the issuer forbids the controller to get a successor by itself.
	MayNotBuy bool
}

// Cause is a reason for a successor that only a call to ACM, or the Secret's data, can show.
type Cause int

// The causes. The zero Cause is none.
const (
	NotSelected Cause = iota + 1
	NewerExists
	ReimportRefused
	ReimportCaptures
)

// Ended reports whether the certificate can never serve again. An expired import can serve again, since it is reimported.
func (f Facts) Ended() bool {
	return f.State == failed || f.State == revoked || f.State == deleted || f.State == expired && f.Mode.Requested()
}

// Action is one step of a reconcile.
type Action string

const (
	// VerifyOwnership reads the tags of a newly issued certificate, and starts over if the Secret may not use the certificate.
	VerifyOwnership Action = "VerifyOwnership"
	// UpdateStatus copies ACM's answer into the status.
	UpdateStatus Action = "UpdateStatus"
	// DeleteResource deletes the AWSACMCertificate. The certificate stays in ACM, for the garbage collector.
	DeleteResource Action = "DeleteResource"
	// MarkSuperseded tells the user what in AWS still uses the certificate.
	MarkSuperseded Action = "MarkSuperseded"
	// Acquire has the source find, adopt, request or import a certificate.
	Acquire Action = "Acquire"
	// SyncTags brings the certificate's tags up to date.
	SyncTags Action = "SyncTags"
	// Wait changes nothing.
	Wait Action = "Wait"
	// Retire tags the certificate as retired, and creates a successor.
	Retire Action = "Retire"
	// AdoptAnother creates a successor, which adopts the certificate that adopt-arn names.
	AdoptAnother Action = "AdoptAnother"
	// Replace creates a successor, after a back-off.
	Replace Action = "Replace"
	// CheckDomains asks DNS whether a new request could be validated, and waits until it could.
	CheckDomains Action = "CheckDomains"
	// Validate publishes the validation records of a request.
	Validate Action = "Validate"
	// FollowOwner finds out whether the issuer still selects an existing certificate, and whether its owner has made a newer one.
	FollowOwner Action = "FollowOwner"
	// AwaitOwner warns if the owner of an existing certificate is late in renewing it.
	AwaitOwner Action = "AwaitOwner"
	// Reimport imports the Secret's certificate under the same ARN, if ACM has another.
	Reimport Action = "Reimport"
	// Renew asks ACM to renew the certificate, which AWS bills.
	Renew Action = "Renew"
	// WatchRenewal keeps the validation records in DNS, and reports a renewal that is stuck.
	WatchRenewal Action = "WatchRenewal"
)

// Rule is one row of the state machine.
type Rule struct {
	// From lists the states in which the rule applies. Nil means any state.
	From States
	// When says in words what applies tests.
	When    string
	applies func(Facts) bool
	Action  Action
	// To lists the states to which the action can move the AWSACMCertificate. The state can also stay as it is.
	To States
}

// States is a list of states.
type States []v1alpha1.State

const (
	pending    = v1alpha1.StatePending
	validating = v1alpha1.StatePendingValidation
	issued     = v1alpha1.StateIssued
	failed     = v1alpha1.StateFailed
	revoked    = v1alpha1.StateRevoked
	expired    = v1alpha1.StateExpired
	deleted    = v1alpha1.StateDeleted
	superseded = v1alpha1.StateSuperseded
)

// Rules returns the state machine. The first rule that applies decides.
func Rules() []Rule {
	return []Rule{
		// The status follows ACM.
		{States{pending, validating}, "ACM has issued a requested certificate, and its tags are unchecked", newlyIssued, VerifyOwnership, States{pending}},
		{States{pending, validating}, "ACM reports that validation is pending", reports(validating), UpdateStatus, States{validating}},
		{States{pending, validating, issued, expired, superseded}, "ACM reports that it is issued", reports(issued), UpdateStatus, States{issued}},
		{nil, "ACM reports that it has failed", reports(failed), UpdateStatus, States{failed}},
		{nil, "ACM reports that it is revoked", reports(revoked), UpdateStatus, States{revoked}},
		{nil, "ACM reports that it has expired", reports(expired), UpdateStatus, States{expired}},
		{nil, "ACM no longer finds it", reports(deleted), UpdateStatus, States{deleted}},

		// The cluster no longer asks for the certificate.
		{nil, "It is obsolete, and something in AWS uses it", func(f Facts) bool { return obsolete(f) && f.InUse }, MarkSuperseded, States{superseded}},
		{nil, "It is obsolete, and nothing uses it", obsolete, DeleteResource, nil},
		{nil, "It is draining: it serves until its successor is issued", func(f Facts) bool { return f.Role == acmcert.Draining }, Wait, nil},

		// The cluster asks for the certificate.
		{States{pending}, "It has no ARN yet", func(f Facts) bool { return !f.HasARN }, Acquire, States{validating, issued}},
		{nil, "It can still serve, and its tags are due for a check", func(f Facts) bool { return f.TagsDue && !f.Ended() }, SyncTags, nil},
		{nil, "The `replace` annotation or the `retired` tag forbids it", func(f Facts) bool { return f.Retiring }, Retire, nil},
		{nil, "The `adopt-arn` annotation names another certificate", func(f Facts) bool { return f.AdoptsAnother }, AdoptAnother, nil},

		// It has ended, or is not issued yet.
		{States{failed}, "It failed because of DNS, which may not have changed", func(f Facts) bool { return f.FailedInDNS && !f.Checked }, CheckDomains, nil},
		{States{failed, revoked, expired, deleted}, "It has ended, and the Certificate's renewal is disabled", func(f Facts) bool { return f.Ended() && f.MayNotBuy }, Wait, nil},
		{States{failed, revoked, expired, deleted}, "It can never serve again", Facts.Ended, Replace, nil},
		{States{validating}, "ACM has not issued it yet", always, Validate, nil},

		// It is an import.
		{nil, "ACM refuses the Secret's certificate under this ARN", because(ReimportRefused), Replace, nil},
		{nil, "A reimport would capture another team's host", because(ReimportCaptures), Replace, nil},
		{States{expired}, "It is an import, which the Secret can bring back", always, Reimport, States{issued}},
		{nil, "It is an import", func(f Facts) bool { return f.Mode.Imported() }, Reimport, nil},

		// Something else owns it.
		{nil, "It is an existing certificate, which its owner may have changed", func(f Facts) bool { return f.Existing && !f.Checked }, FollowOwner, nil},
		{nil, "It has lost a name, or the issuer no longer selects it", because(NotSelected), Replace, nil},
		{nil, "Its owner has made a newer one that fits", because(NewerExists), Replace, nil},
		{nil, "It is near its end, and its owner has not renewed it", func(f Facts) bool { return f.Existing && runsOut(f) }, Replace, nil},
		{nil, "It is an existing certificate", func(f Facts) bool { return f.Existing }, AwaitOwner, nil},

		// ACM has issued it for us.
		{nil, "It is near its end, and ACM will not renew it", runsOut, Replace, nil},
		{nil, "The signer asks for a renewal, and none is running", func(f Facts) bool { return f.RenewalDue }, Renew, nil},
		{nil, "Otherwise", always, WatchRenewal, nil},
	}
}

// Next returns the rule that decides.
func Next(facts Facts) Rule {
	rules := Rules()
	return rules[slices.IndexFunc(rules, func(rule Rule) bool { return rule.AppliesIn(facts.State) && rule.applies(facts) })]
}

// AppliesIn reports whether From takes in a state.
func (r Rule) AppliesIn(state v1alpha1.State) bool {
	return r.From == nil || slices.Contains(r.From, state)
}

func reports(state v1alpha1.State) func(Facts) bool {
	return func(f Facts) bool { return f.Reported == state }
}

func newlyIssued(f Facts) bool { return f.Reported == issued && f.Mode.Requested() && !f.Verified }

func because(cause Cause) func(Facts) bool {
	return func(f Facts) bool { return f.Unfit == cause }
}

func runsOut(f Facts) bool { return f.RunsOut && !f.MayNotBuy }

func obsolete(f Facts) bool { return f.Role == acmcert.Obsolete }

func always(Facts) bool { return true }
