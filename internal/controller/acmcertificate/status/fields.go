package status

import (
	"crypto/x509"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// maxDomainMessage is the CRD's limit on the message about one domain.
const maxDomainMessage = 2048

// SetChain records the current certificate and its issuers, which ends any wait for a renewal.
// The serial and the expiry come from the chain itself, since ACM can renew between two calls.
func (w *Writer) SetChain(chain string) {
	leaf := keypair.Leaf([]byte(chain))
	w.next.Chain, w.next.Serial, w.next.NotAfter = chain, keypair.Serial(leaf.SerialNumber), timestamp(leaf.NotAfter)
	w.next.RenewalWantedAt, w.next.BlockedDomains = nil, nil
}

// SetBlockedDomains records the domains that ACM cannot validate until someone acts.
func (w *Writer) SetBlockedDomains(faults []*reconcileerr.Error) {
	w.next.BlockedDomains = nil
	for _, fault := range faults {
		blocked := v1alpha1.BlockedDomain{Domain: fault.Domain, Reason: fault.Reason, Message: reconcileerr.Shorten(fault.Message, maxDomainMessage)}
		w.next.BlockedDomains = append(w.next.BlockedDomains, blocked)
	}
}

// Leaf returns the current certificate, or nil if it has never been issued.
func (w *Writer) Leaf() *x509.Certificate { return keypair.Leaf([]byte(w.next.Chain)) }

// SetTags records tags that name this Secret and are up to date. The digest identifies the tags that were asked for.
func (w *Writer) SetTags(tags ownership.Tags, digest string) {
	w.next.TagsDigest, w.next.Directives, w.next.Retired = digest, string(tags.Directives()), tags.Retired()
	w.SetLastRenewal(tags.LastRenewal())
}

// SetExisting records that something else owns the certificate. The digest identifies the spec.existing that selects it.
func (w *Writer) SetExisting(digest string, answered ownership.Directives) {
	w.next.Existing, w.next.TagsDigest, w.next.Directives = true, digest, string(answered)
}

// SetCoveredByExisting records which of the requested names one existing certificate covers, while none covers them all.
func (w *Writer) SetCoveredByExisting(names []string) { w.next.CoveredByExisting = names }

// SetRetired records that the certificate must never be used again.
func (w *Writer) SetRetired() { w.next.Retired = true }

// SetLastRenewal records the last call of RenewCertificate. The zero Renewal means that there was none.
func (w *Writer) SetLastRenewal(last ownership.Renewal) {
	w.next.LastRenewal = nil
	if last.Serial != "" {
		w.next.LastRenewal = &v1alpha1.RenewalRequest{Serial: last.Serial, RequestedAt: *timestamp(last.At)}
	}
}

// SetRenewalWanted records whether the signer asks for a renewal, and keeps the time at which it first asked.
func (w *Writer) SetRenewalWanted(wanted bool, now time.Time) {
	if !wanted {
		w.next.RenewalWantedAt = nil
	} else if w.next.RenewalWantedAt == nil {
		w.next.RenewalWantedAt = timestamp(now)
	}
}

// SetCallStart records when a first import was sent that ACM may have carried out.
func (w *Writer) SetCallStart(at time.Time) { w.next.StartedAt = timestamp(at) }

// ClearCallStart records that ACM has certainly not carried the import or the request out.
func (w *Writer) ClearCallStart() { w.next.StartedAt = nil }

// CNAMEs returns the validation records.
func (w *Writer) CNAMEs() []cloud.CNAME {
	var cnames []cloud.CNAME
	for _, record := range w.next.ValidationRecords {
		cnames = append(cnames, cloud.CNAME{Domain: record.Domain, Name: record.Name, Value: record.Value})
	}
	return cnames
}

func (w *Writer) setValidationRecords(cnames []cloud.CNAME) {
	w.next.ValidationRecords = nil
	for _, cname := range cnames {
		record := v1alpha1.ValidationRecord{Domain: cname.Domain, Name: cname.Name, Type: "CNAME", Value: cname.Value}
		w.next.ValidationRecords = append(w.next.ValidationRecords, record)
	}
}
