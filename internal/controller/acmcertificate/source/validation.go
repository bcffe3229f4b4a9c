package source

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/controller/acmcertificate/scope"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/solver"
)

// ACM needs a certificate's validation records to issue it, and again at each renewal. So they are looked at, domain by domain, for its whole life.

const (
	// diagnoseAfter gives a validation record time to spread. Asking DNS sooner would only make resolvers cache that it is missing.
	diagnoseAfter = 10 * time.Second
	// spreadTime is how long a change in Route 53 may take to show in DNS.
	spreadTime = time.Minute
	// maxLookPause is the longest time between two looks at a validation that is stuck.
	maxLookPause = 10 * time.Minute
	// recordsCheckIntervals is how many inventory intervals pass between two looks at the records of an issued certificate.
	recordsCheckIntervals = 30
	// A first issuance and a renewal are overdue after these times. A record that is still not seen then will not appear by itself.
	issuanceOverdue, renewalOverdue = 15 * time.Minute, time.Hour
)

// Solvers is the part of solver.Solvers that a source uses.
type Solvers interface {
	Locate(ctx context.Context, by issuer.Issuer, names []string) solver.Faults
	Publish(ctx context.Context, by issuer.Issuer, records []cloud.CNAME) solver.Faults
	Diagnose(ctx context.Context, by issuer.Issuer, names []string, records []cloud.CNAME) solver.Faults
}

// validation is the cached state of the looks at a certificate's records.
type validation struct {
	// stage names the stage of the certificate's life, and the issuer's generation. The other fields start anew when it changes.
	stage string
	// since is when the looks began to find what they find now.
	since, publishedAt time.Time
	// problem is what the last look has found, or nil. It stands until nextLook.
	problem  *reconcileerr.Error
	nextLook time.Time
}

// Validate gets the records of a pending request into DNS, and says what ACM is waiting for.
func (src *Source) Validate(ctx context.Context, s *scope.Scope) error {
	if acmcert.ModeOf(&s.Object.Spec) == acmcert.ModePrivate {
		return reconcileerr.Waiting(reconcileerr.ReasonValidating, "Waiting for the private CA to issue "+s.Status.ARN()+".")
	}
	if !hasAllRecords(s) {
		return s.WaitForACM()
	}
	return cmp.Or(src.validate(ctx, s), awaitValidation(s))
}

// CheckDomains fails while a new request would fail as the last one did. ACM's record for a domain never changes, so asking DNS
// is as good as asking ACM, and uses none of the account's yearly quota.
func (src *Source) CheckDomains(ctx context.Context, s *scope.Scope) error {
	if problem := src.validate(ctx, s); problem != nil {
		return problem
	}
	return nil
}

func awaitValidation(s *scope.Scope) *reconcileerr.Error {
	message := "Waiting for ACM to find the validation records in DNS. Records: " + solver.Show(s.Status.CNAMEs()...)
	return reconcileerr.Waiting(reconcileerr.ReasonValidating, message).RetryAfter(reconcileerr.OnChange)
}

// hasAllRecords reports whether ACM has given a validation record for each domain that needs one.
func hasAllRecords(s *scope.Scope) bool {
	return !acmcert.ModeOf(&s.Object.Spec).Public() || len(s.Status.CNAMEs()) >= len(solver.Domains(s.Object.Spec.Request.DNSNames))
}

// validate returns what keeps ACM from validating the certificate's domains, or nil. It looks again only when that is due.
func (src *Source) validate(ctx context.Context, s *scope.Scope) *reconcileerr.Error {
	if !acmcert.ModeOf(&s.Object.Spec).Public() {
		return nil
	}
	v, current := &src.validation, s.Status.Get()
	if stage := fmt.Sprint(current.ARN, current.Serial, current.State, current.RenewalStatus, s.Issuer.GetGeneration()); v.stage != stage {
		*v = validation{stage: stage, since: s.Now}
		if atRest(s) && len(current.BlockedDomains) == 0 && current.RenewalStatus != string(cloud.RenewalFailed) {
			v.nextLook = s.Now.Add(scope.Offset(s.Object.UID, recordsPeriod(s)))
		}
	}
	if s.Resync || !s.Now.Before(v.nextLook) {
		faults, pause := src.look(ctx, s)
		problem := noteFaults(s, faults)
		if (problem == nil) != (v.problem == nil) {
			v.since = s.Now
		}
		v.problem, v.nextLook = problem, s.Now.Add(cmp.Or(pause, lookPause(s, faults, s.Now.Sub(v.since))))
	}
	s.RequeueBy(v.nextLook)
	if v.problem == nil {
		return nil
	}
	return v.problem.RetryAfter(reconcileerr.OnChange)
}

// look asks DNS first, which costs no call to AWS, and publishes the records that are missing. If the next look has a time of its own, it returns the pause.
func (src *Source) look(ctx context.Context, s *scope.Scope) (solver.Faults, time.Duration) {
	v, records := &src.validation, unproven(s)
	if s.Status.State() == v1alpha1.StatePendingValidation && v.publishedAt.IsZero() && len(s.Status.Get().BlockedDomains) == 0 {
		faults := src.Solvers.Publish(ctx, s.Issuer, records)
		if len(faults) > 0 {
			return faults, 0
		}
		v.publishedAt = s.Now
		return askForRecords(s.Issuer, records), diagnoseAfter
	}

	seen := src.Solvers.Diagnose(ctx, s.Issuer, s.Object.Spec.Request.DNSNames, records)
	missing := lo.Filter(records, func(record cloud.CNAME, _ int) bool {
		fault := seen.Of(record.Domain)
		spreading := fault != nil && fault.Severity == reconcileerr.SeverityWaiting && s.Now.Sub(v.publishedAt) < spreadTime
		return fault != nil && !spreading && !solver.IsManual(s.Issuer, record.Domain)
	})
	var faults solver.Faults
	if len(missing) > 0 {
		faults, v.publishedAt = src.Solvers.Publish(ctx, s.Issuer, missing), s.Now
	}
	for _, fault := range seen {
		if faults.Of(fault.Domain) == nil && (!atRest(s) || isCertain(s.Issuer, fault)) {
			faults = append(faults, fault)
		}
	}
	if isOverdue(s) {
		faults = overdueFaults(faults, records, len(records) < len(s.Status.CNAMEs()))
	}
	switch {
	case len(faults) > 0 || !atRest(s):
		return faults, 0
	case len(missing) > 0:
		// Where a private zone hides the public one, the records never resolve, and each look would cost calls.
		return nil, shareOfLife(s, day)
	default:
		return nil, recordsPeriod(s)
	}
}

// isCertain reports whether a fault will stop a renewal. A record that the controller has just put back may only be hidden from its resolvers.
func isCertain(by issuer.Issuer, fault *reconcileerr.Error) bool {
	return fault.Reason == reconcileerr.ReasonCAAForbidsAmazon || fault.Reason == reconcileerr.ReasonRecordNotResolving && solver.IsManual(by, fault.Domain)
}

// unproven returns the records that ACM has yet to find.
func unproven(s *scope.Scope) []cloud.CNAME {
	proven := cmp.Or(s.Cached.Described, &cloud.Certificate{}).ProvenForRenewal
	return slices.DeleteFunc(s.Status.CNAMEs(), func(record cloud.CNAME) bool { return slices.Contains(proven, record.Domain) })
}

// atRest reports whether the certificate is issued, and ACM is not looking for its records.
func atRest(s *scope.Scope) bool {
	return s.Status.Serial() != "" && s.Status.Get().RenewalStatus != string(cloud.RenewalValidating)
}

func recordsPeriod(s *scope.Scope) time.Duration {
	return shareOfLife(s, recordsCheckIntervals*s.InventoryInterval)
}

// isOverdue reports whether ACM has been looking for the records for too long.
func isOverdue(s *scope.Scope) bool {
	if s.Status.Serial() == "" {
		return s.Age() > issuanceOverdue
	}
	return !atRest(s) && s.Cached.Described != nil && renewingFor(s) > shareOfLife(s, renewalOverdue)
}

// overdueFaults returns the faults of a validation that is overdue. If DNS shows none, and ACM has found other records, it is ACM's word that counts.
func overdueFaults(faults solver.Faults, unproven []cloud.CNAME, othersProven bool) (overdue solver.Faults) {
	for _, fault := range faults {
		if fault.Reason == reconcileerr.ReasonRecordNotResolving || fault.Reason == reconcileerr.ReasonDNSUnavailable {
			fault = reconcileerr.Blocked(fault.Reason, fault.Message).About(fault.Domain)
		}
		overdue = append(overdue, fault)
	}
	if len(faults) > 0 || !othersProven {
		return overdue
	}
	for _, record := range unproven {
		message := fmt.Sprintf("ACM does not find the CNAME for %s. Check that public DNS has it, unproxied: %s", record.Domain, solver.Show(record))
		overdue = append(overdue, reconcileerr.Blocked(reconcileerr.ReasonRecordNotResolving, message).About(record.Domain))
	}
	return overdue
}

// askForRecords returns a wait for each record that someone else has to create.
func askForRecords(by issuer.Issuer, records []cloud.CNAME) (faults solver.Faults) {
	for _, record := range records {
		if solver.IsManual(by, record.Domain) {
			message := "Create this record in public DNS, unproxied, and keep it there for renewals: " + solver.Show(record)
			faults = append(faults, reconcileerr.Waiting(reconcileerr.ReasonManualValidation, message).About(record.Domain))
		}
	}
	return faults
}

// lookPause grows with the time waited. It stays short for a record that someone else creates, since such a look costs no call to AWS.
func lookPause(s *scope.Scope, faults solver.Faults, waited time.Duration) time.Duration {
	limit := maxLookPause
	if slices.ContainsFunc(faults, func(fault *reconcileerr.Error) bool { return solver.IsManual(s.Issuer, fault.Domain) }) {
		limit = s.InventoryInterval / 2
	}
	if problem := faults.Join(); problem != nil && problem.Severity == reconcileerr.SeverityRetrying {
		return problem.Delay(waited, limit)
	}
	return max(reconcileerr.Backoff(waited, limit), diagnoseAfter/2)
}

// noteFaults writes the domains into the status that need someone to act, and returns all faults as one, or nil.
func noteFaults(s *scope.Scope, faults solver.Faults) *reconcileerr.Error {
	s.Status.SetBlockedDomains(lo.Filter(faults, func(fault *reconcileerr.Error, _ int) bool {
		return fault.Severity == reconcileerr.SeverityBlocked || fault.Reason == reconcileerr.ReasonManualValidation
	}))
	return faults.Join()
}
