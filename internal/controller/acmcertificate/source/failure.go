package source

import "strings"

// ACM's reasons for a failure that DNS can tell the end of.
const (
	FailureCAA      = "CAA_ERROR"
	FailureTimedOut = "VALIDATION_TIMED_OUT"
)

// RemedyFor returns what a user can do about ACM's reason for a failed issuance or renewal.
func RemedyFor(reason string) string {
	switch {
	case reason == FailureCAA:
		return `Allow "amazon.com" in the domain's CAA records.`
	case reason == FailureTimedOut:
		return "Its validation records did not resolve in public DNS within 72 hours; check the issuer's solvers."
	case reason == "INVALID_PUBLIC_DOMAIN":
		return "A public certificate needs names under a public top-level domain; use a private CA for others."
	case strings.HasPrefix(reason, "PCA_") || reason == "SLR_NOT_FOUND":
		return "Check that the private CA is active, outlives the certificate, has the same key family (RSA or ECDSA), and lets ACM issue."
	default:
		return "Check the certificate in the ACM console; AWS Support can lift a block on a name."
	}
}
