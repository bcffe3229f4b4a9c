// Package scope holds what the steps of one reconcile of an AWSACMCertificate share.
package scope

import (
	"cmp"
	"hash/fnv"
	"math"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/clock"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/status"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/events"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/metrics"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// validationPoll is how often ACM is listed during a validation of the usual length, which is a few minutes.
	validationPoll = 12 * time.Second
	// busyAccount is the number of pending certificates from which one listing serves so many that it is read twice as often.
	busyAccount = 10
)

// Scope is one reconcile of one AWSACMCertificate.
type Scope struct {
	// Object is the AWSACMCertificate. Its own status can be out of date: read Status instead.
	Object  *acmcert.ACMCertificate
	Status  *status.Writer
	Desired *acmcert.DesiredState
	Role    acmcert.Role
	Cached  *Cached
	// Resync is set once a day, and by the refresh annotation. Nothing cached is then trusted.
	Resync bool

	// Now is when the reconcile started. Clock gives the time after a call that may have been slow.
	Now     time.Time
	Clock   clock.PassiveClock
	Events  events.Recorder
	Metrics *metrics.Activity
	// InventoryInterval is how old ACM's listing may be while nothing is changing.
	InventoryInterval time.Duration

	// Issuer, ACM, Account and Owner are set once the issuer's credentials have been checked.
	Issuer  issuer.Issuer
	ACM     ACM
	Account string
	Owner   ownership.Owner

	// Answer is what ACM has said of the certificate and the status does not show yet, or nil.
	Answer *Answer
	// JustDescribed is set when Cached.Described comes from this reconcile.
	JustDescribed bool
	// InSync is set once the status is known to agree with ACM.
	InSync bool
	// Unfit is set by an action that finds that the certificate cannot be kept under its ARN.
	Unfit Unfit

	requeueAt time.Time
}

// Unfit says why an AWSACMCertificate needs a successor.
type Unfit struct {
	Cause plan.Cause
	Why   *reconcileerr.Error
	// RefusedSerial is the serial of a Secret's certificate that is not reimported, or "".
	RefusedSerial string
}

// Cached is what the controller knows of a certificate from earlier reconciles. It saves calls, and a restart may lose it.
type Cached struct {
	// OnListenerAt is when a superseded certificate was last seen to wait for the detacher.
	OnListenerAt time.Time
	// Described is the last answer to DescribeCertificate, or nil.
	Described *cloud.Certificate
	// CheckedAt is when the status was last taken from ACM. A listing from before then says nothing new.
	CheckedAt time.Time
	// IssuedAt is when ACM last issued or imported the certificate, or zero if that is not known.
	IssuedAt time.Time
	// BoundAt is status.startedAt, which has only whole seconds. It is zero after a restart.
	BoundAt time.Time
	// RecordLag is how long ACM has lately taken to make validation records. It is 0 if they came at once.
	RecordLag time.Duration
	// DescribeAtAge is the age at which to ask for missing validation records again.
	DescribeAtAge time.Duration
	// PendingInACM is how many certificates waited for validation in the last listing.
	PendingInACM int
	// ListingPages is how many pages the last listing had, or 0 before the first.
	ListingPages int
	// TagsFailed is set when the last check of the tags has failed.
	TagsFailed bool
	// Rejected is the newest certificate that is tagged for this Secret and that the Secret may not use.
	// ACM may still answer this Secret's idempotency token with that certificate, so its ARN goes into the next token.
	Rejected Rejected
}

// Rejected is a certificate that the Secret may not use.
type Rejected struct {
	ARN       string
	CreatedAt time.Time
}

// Bind makes an ARN the certificate of the AWSACMCertificate, and forgets what was known of any earlier certificate.
func (s *Scope) Bind(arn string) {
	*s.Cached = Cached{Rejected: s.Cached.Rejected, BoundAt: s.Clock.Now()}
	s.Status.Bind(arn, s.Clock.Now())
}

// Reject gives up a certificate that RequestCertificate has returned. The next reconcile requests another.
func (s *Scope) Reject(arn string) error {
	*s.Cached = Cached{Rejected: Rejected{ARN: arn, CreatedAt: s.Clock.Now()}}
	s.Status.Reset()
	return reconcileerr.Waiting(reconcileerr.ReasonRequesting, "ACM answered with an earlier certificate that may not be used here. Requesting another.")
}

// SetChain records the current certificate. The first one ends the time that the issuance took.
func (s *Scope) SetChain(chain string) {
	if s.Status.Serial() == "" {
		s.Metrics.Issued(s.Object, s.Clock.Now())
	}
	s.Status.SetChain(chain)
}

// MarkChecked records that the status has just been taken from ACM, and asks for the next look at ACM's listing.
func (s *Scope) MarkChecked(issuedAt time.Time) {
	s.InSync, s.Cached.CheckedAt, s.Cached.IssuedAt = true, s.Clock.Now(), issuedAt
	s.RequeueBy(s.Now.Add(s.ListingMaxAge()))
}

// Age returns the time since the certificate was requested, imported or found.
func (s *Scope) Age() time.Duration {
	if !s.Cached.BoundAt.IsZero() {
		return s.Clock.Since(s.Cached.BoundAt)
	}
	return s.Clock.Since(cmp.Or(s.Status.Get().StartedAt, &s.Object.CreationTimestamp).Time)
}

// ListingMaxAge returns how old a listing may be, for each of its pages. It is a second for a certificate that was just requested, and grows during the wait.
// An ACM that was slow to make the records will be slow to validate them, so it is asked less often from the start.
func (s *Scope) ListingMaxAge() time.Duration {
	if s.Status.State() != v1alpha1.StatePendingValidation {
		return s.InventoryInterval
	}
	usual := validationPoll
	if s.Cached.PendingInACM >= busyAccount {
		usual /= 2
	}
	// A record that someone has just created starts the wait again.
	age := s.Age()
	if ready := meta.FindStatusCondition(s.Status.Get().Conditions, v1alpha1.ConditionReady); ready != nil && ready.Status == metav1.ConditionUnknown {
		age = min(age, s.Clock.Since(ready.LastTransitionTime.Time))
	}
	// This wait is for the whole listing. For each page, it would keep a new certificate in a large account waiting for minutes.
	early := min(max(age/5, 2*s.Cached.RecordLag), usual) / time.Duration(max(1, s.Cached.ListingPages))
	return min(max(early, age/20, time.Second), s.InventoryInterval)
}

// RequeueBy asks for the next reconcile to start no later than this time.
func (s *Scope) RequeueBy(when time.Time) {
	if when.Before(s.nextReconcile()) {
		s.requeueAt = when
	}
}

// RequeueAfter returns the time until the next reconcile. It is never zero, which would mean no reconcile at all.
func (s *Scope) RequeueAfter() time.Duration {
	return max(s.nextReconcile().Sub(s.Clock.Now()), time.Millisecond)
}

func (s *Scope) nextReconcile() time.Time {
	if s.requeueAt.IsZero() {
		return s.Now.Add(reconcileerr.OnChange)
	}
	return s.requeueAt
}

// EventTargets returns the objects on which a user looks for Events about the certificate.
func (s *Scope) EventTargets() []runtime.Object {
	targets := []runtime.Object{s.Object}
	if s.Desired.Certificate != nil {
		targets = append(targets, s.Desired.Certificate)
	}
	if s.Desired.Secret != nil && acmcert.Imported(s.Object) {
		targets = append(targets, s.Desired.Secret)
	}
	return targets
}

// Offset returns a part of a period that differs from one object to the next, and stays the same after a restart.
// It spreads periodic work evenly.
func Offset(uid types.UID, period time.Duration) time.Duration {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(uid))
	return time.Duration(float64(period) * float64(hash.Sum32()) / math.MaxUint32)
}
