package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// cancelGrace is how long the controller has to cancel a request. It covers several changes of leader in a row, each of which
// leaves the cluster without a controller for 30 seconds.
const cancelGrace = 3 * time.Minute

// period has no end while it lasts.
type period struct{ start, end time.Time }

// unwantedFor returns for how long, at a time, the team had not wanted a name.
func (t *team) unwantedFor(name string, at time.Time) (unwanted time.Duration) {
	for _, wanted := range t.wanted[name] {
		if wanted.start.Before(at) {
			unwanted = 0
			if !wanted.end.IsZero() {
				unwanted = max(0, at.Sub(wanted.end))
			}
		}
	}
	return unwanted
}

func (t *team) owns(certificate control.Certificate) bool {
	return strings.Contains(certificate.Tags[ownerTag], "/"+t.namespace+"/")
}

// mayStillCancel reports whether ACM has an abandoned billed request, and none that is older than cancelGrace.
func (r *referee) mayStillCancel(teams []*team) bool {
	all, err := r.account.Certificates(r.ctx)
	r.NoError(err)
	var longest time.Duration
	for _, team := range teams {
		for _, c := range all {
			if team.owns(c) && c.Status == control.StatusPending && c.ExportOption == "ENABLED" {
				longest = max(longest, team.unwantedFor(c.Names[0], time.Now()))
			}
		}
	}
	return longest > 0 && longest <= cancelGrace
}

// unwantedBills returns the purchases of names that the team had long stopped wanting.
func (t *team) unwantedBills(bills []control.Bill) (found []string) {
	for _, bill := range bills {
		if unwanted := t.unwantedFor(bill.Names[0], bill.Time); t.owns(bill.Before) && bill.Kind == control.BillIssuance && unwanted > cancelGrace {
			found = append(found, fmt.Sprintf("%s, unwanted for %s", bill.ARN, unwanted))
		}
	}
	return found
}

// misreportedSpend compares the spend in the status of the billed public issuers with the simulator's ledger.
// A bill that fell due between the last read of a certificate and its deletion is one that nobody could have seen.
func (r *referee) misreportedSpend(teams []*team) (found []string) {
	bills, err := r.account.Bills(r.ctx)
	r.NoError(err)
	lastRead := map[string]time.Time{}
	for _, call := range r.calls("DescribeCertificate") {
		if call.Error == "" {
			lastRead[call.Resource] = call.Time
		}
	}
	for _, team := range teams {
		var billed, unseen, reported pricing.Cents
		for _, bill := range slices.DeleteFunc(slices.Clone(bills), func(bill control.Bill) bool { return !team.owns(bill.Before) }) {
			billed += pricing.Default().OfPublic(bill.Names)
			if !r.alive[bill.ARN] && lastRead[bill.ARN].Before(bill.Time) {
				unseen += pricing.Default().OfPublic(bill.Names)
			}
		}
		for _, app := range []string{"exported", "paid"} {
			for _, entry := range limits.Months(get[v1alpha1.AWSACMClusterIssuer](r.in(""), team.issuers+app).Status.Spend, time.Now()) {
				if entry.Namespace == team.namespace {
					reported += pricing.Cents(entry.EstimatedCents)
				}
			}
		}
		if reported > billed || reported < billed-unseen {
			found = append(found, fmt.Sprintf("%s was billed %s, and %s is reported", team.namespace, billed, reported))
		}
	}
	return found
}
