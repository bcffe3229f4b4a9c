package planner

import (
	"cmp"
	"context"
	"crypto/x509"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	apiutil "github.com/cert-manager/cert-manager/pkg/api/util"
	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	cmmeta "github.com/cert-manager/cert-manager/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/annotation"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/digest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

const (
	// patience is how long a certificate may have a fault before that counts.
	patience = 2 * time.Minute
	// issuePatience is how long cert-manager and ACM may each take before a Warning.
	issuePatience = 30 * time.Minute
	// expiryWarning is how long before its end a certificate that a person has to renew puts its hosts at risk.
	expiryWarning = 14 * 24 * time.Hour
	// goesTo starts the Cause for a Secret whose certificates are all in other locations.
	goesTo = "goes to "
)

// secret is what the cluster says of one Secret.
type secret struct {
	key      client.ObjectKey
	desired  *acmcert.DesiredState
	acmCerts acmcert.Set
}

func (p *Planner) readSecret(ctx context.Context, key client.ObjectKey) (s secret, err error) {
	s.key = key
	if s.desired, err = p.Store.DesiredState(ctx, key); err == nil {
		s.acmCerts, err = p.Store.Of(ctx, key)
	}
	return s, err
}

// addSecrets adds the certificates that each Secret has in the location, and those that it waits for.
func (r *reading) addSecrets(ctx context.Context, keys ...client.ObjectKey) error {
	for _, key := range keys {
		if _, known := r.bySecret[key]; known {
			continue
		}
		s, err := r.readSecret(ctx, key)
		if err != nil {
			return err
		}
		r.bySecret[key] = append(r.issued(s), r.awaited(ctx, s)...)
		r.certificates = append(r.certificates, r.bySecret[key]...)
	}
	return nil
}

// about returns a description with what all certificates of a Secret and an issuer have in common.
func (r *reading) about(s secret, by v1alpha1.IssuerReference, spec *v1alpha1.CertificateSpec) *plan.Certificate {
	c := &plan.Certificate{Secret: plan.Secret(s.key), Issuer: issuerName(s.key.Namespace, by), Shared: slices.Contains(r.Shared, s.key.Namespace), Agent: s.desired.Agent}
	c.IssuerRef = by
	if s.desired.Secret != nil {
		c.Since = s.desired.Secret.CreationTimestamp.Time
	}
	if certificate := s.desired.Certificate; certificate != nil {
		c.Since = certificate.CreationTimestamp.Time
		if owner, ours := loadbalancer.OwnerOf(certificate); ours {
			c.For = owner.String()
		}
	}
	if spec != nil && spec.Request != nil {
		c.Trust, c.Names, c.Billed = plan.Trust(cmp.Or(spec.Request.CAARN, string(plan.Public))), spec.Request.DNSNames, bills(acmcert.ModeOf(spec))
	}
	return c
}

// issued returns the Secret's certificates that have been issued, the best first: current before draining, and then in the order of the Secret's issuers.
func (r *reading) issued(s secret) (all []*plan.Certificate) {
	rank := func(acmCert *acmcert.ACMCertificate) int {
		return slices.IndexFunc(s.desired.Targets, func(target acmcert.Target) bool { return target.Issuer == acmCert.Spec.IssuerRef })
	}
	for _, acmCert := range slices.SortedStableFunc(slices.Values(s.acmCerts), func(a, b *acmcert.ACMCertificate) int {
		return cmp.Or(rank(a)-rank(b), b.CreationTimestamp.Compare(a.CreationTimestamp.Time))
	}) {
		status := &acmCert.Status
		if status.Serial == "" || !r.location.Contains(status.ARN) {
			continue
		}
		c := r.about(s, acmCert.Spec.IssuerRef, &acmCert.Spec)
		leaf := r.leafOf(acmCert)
		c.ARN, c.Names, c.Offered, c.Key, c.Trust = status.ARN, status.DNSNames, acmcert.OfferedNames(acmCert), leaf.Key, cmp.Or(c.Trust, leaf.Trust)
		// The status has only the first hundred names.
		if len(leaf.Names) > len(c.Names) {
			c.Names = leaf.Names
		}
		if status.NotAfter != nil {
			c.NotAfter = status.NotAfter.Time
		}
		c.Renewed, c.Reimporting, c.SeenAt = acmcert.Requested(acmCert), r.isReimporting(acmCert), r.seenAt(status.ARN, status.InUseBy)
		c.Serial, c.InUse, c.Blocked, c.Records = status.Serial, len(status.InUseBy) > 0, status.BlockedDomains, status.ValidationRecords
		if blocked := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionRenewalBlocked); blocked != nil {
			c.Risk = reconcileerr.Blocked(reconcileerr.ReasonRenewalBlocked, blocked.Message)
		} else if s.desired.Certificate == nil {
			r.noteExpiry(c)
		}
		switch role := s.desired.Role(acmCert, s.acmCerts); {
		case acmcert.Ended(acmCert):
			c.Stage = plan.Ended
		case !acmcert.Issued(acmCert), role == acmcert.Obsolete:
			c.Stage, c.Risk = plan.Unmanaged, reconcileerr.Blocked(reconcileerr.ReasonNotRenewed, "No Secret asks for the host's certificate any more, so the controller does not keep it current.")
		case role == acmcert.Draining:
			c.Stage = plan.Draining
		}
		all = append(all, c)
	}
	slices.SortStableFunc(all, func(a, b *plan.Certificate) int { return int(a.Stage - b.Stage) })
	return all
}

// noteExpiry marks a certificate as a risk when its end is near, unless ACM renews it.
func (r *reading) noteExpiry(c *plan.Certificate) {
	if !c.Renewed && r.lasted(c.NotAfter.Add(-expiryWarning), 0) {
		c.Risk = reconcileerr.Blocked(reconcileerr.ReasonExpiring, fmt.Sprintf("The host's certificate expires on %s, and nothing renews it. Put a new one in its Secret, or in ACM.", c.NotAfter.UTC().Format(time.DateOnly)))
	}
}

func (p *Planner) leafOf(acmCert *acmcert.ACMCertificate) plan.Certificate {
	key := acmCert.Status.ARN + " " + digest.Of(32, acmCert.Status.Chain)
	leaf, known := p.leaves.Get(key)
	if !known {
		leaf = p.describeChain([]byte(acmCert.Status.Chain), acmcert.Imported(acmCert))
		p.leaves.Add(key, leaf)
	}
	return leaf
}

// describeChain returns the names and the key of a chain's leaf, and its trust if that is asked for.
// An untrusted chain's CA is known by the key of its last certificate, which nobody can claim without a signature from it.
func (p *Planner) describeChain(chainPEM []byte, withTrust bool) (c plan.Certificate) {
	chain, err := keypair.ReadCertificates(chainPEM)
	if err != nil {
		return c
	}
	algorithm, _ := keypair.Algorithm(chain[0].PublicKey)
	c.Names, c.Key, c.Trust = keypair.Names(chain[0]), keyOf(algorithm), plan.Public
	switch chain[0].SignatureAlgorithm {
	case x509.SHA384WithRSA, x509.SHA384WithRSAPSS, x509.ECDSAWithSHA384:
		c.Key.HashBits = 384
	case x509.SHA512WithRSA, x509.SHA512WithRSAPSS, x509.ECDSAWithSHA512:
		c.Key.HashBits = 512
	}
	if withTrust && !keypair.IsTrusted(chainPEM, p.Roots) {
		c.Trust = plan.Trust("CA " + digest.Of(32, string(chain[len(chain)-1].RawSubjectPublicKeyInfo)))
	}
	return c
}

// keyOf reads one of ACM's key algorithms, such as RSA_2048 or EC_secp384r1.
func keyOf(algorithm string) plan.Key {
	digits := strings.FieldsFunc(algorithm+" 0", func(r rune) bool { return r < '0' || r > '9' })
	bits, _ := strconv.Atoi(digits[0])
	return plan.Key{ECDSA: strings.HasPrefix(algorithm, "EC"), Bits: bits, HashBits: 256}
}

// awaited returns the certificates that the Secret asks for and does not have. If it asks for none in the location, it returns one that says so.
func (r *reading) awaited(ctx context.Context, s secret) (all []*plan.Certificate) {
	var elsewhere *plan.Certificate
	here := false
	for _, target := range s.desired.Targets {
		c := r.about(s, target.Issuer, target.Spec)
		c.Stage = plan.Pending
		var newest *acmcert.ACMCertificate
		if target.Spec != nil {
			newest = s.acmCerts.Newest(target.Spec)
		}
		if c.Names == nil {
			r.describeImport(c, s.desired, newest)
		}
		c.Offered = c.Names
		if there, other := r.otherLocation(target, newest); other {
			c.Stage, c.Cause, c.Billed = plan.Stuck, fmt.Sprintf(goesTo+"%s, and the load balancer is in %s; use an issuer for that.", there, r.location), false
			elsewhere = c
			continue
		}
		here = true
		// An import gets a new name with its next reimport.
		reimporting := acmcert.Issued(newest) && acmcert.Imported(newest) && slices.ContainsFunc(c.Names, func(name string) bool { return !slices.Contains(newest.Status.DNSNames, name) })
		if !acmcert.Issued(newest) {
			r.explain(ctx, c, s, target, newest)
		}
		if !acmcert.Issued(newest) || reimporting {
			all = append(all, c)
		}
	}
	switch {
	case here:
	case elsewhere != nil:
		all = append(all, elsewhere)
	case s.desired.Secret != nil || s.desired.Certificate != nil:
		all = append(all, &plan.Certificate{Secret: plan.Secret(s.key), Stage: plan.Stuck, Cause: plan.NotInACM, Shared: slices.Contains(r.Shared, s.key.Namespace)})
	}
	return all
}

// describeImport gives an import the names that cert-manager says its Secret has or is going to have, and the trust that it had so far.
func (r *reading) describeImport(c *plan.Certificate, desired *acmcert.DesiredState, newest *acmcert.ACMCertificate) {
	if certificate := desired.Certificate; certificate != nil {
		c.Names = dnsname.Set(append([]string{certificate.Spec.CommonName}, certificate.Spec.DNSNames...)...)
	} else if desired.Secret != nil {
		c.Names = dnsname.Set(annotation.List(desired.Secret.Annotations[cmapi.AltNamesAnnotationKey])...)
	}
	if newest != nil && newest.Status.Serial != "" {
		c.Trust = r.leafOf(newest).Trust
		if len(c.Names) == 0 {
			c.Names = newest.Status.DNSNames
		}
	}
}

func (r *reading) otherLocation(target acmcert.Target, newest *acmcert.ACMCertificate) (there Location, other bool) {
	if target.Spec == nil || r.location == (Location{}) {
		return there, false
	}
	there = Location{Region: target.Spec.Region, Account: cmp.Or(target.Account, r.location.Account)}
	if newest != nil && newest.Status.ARN != "" {
		there.Account = cloud.AccountOf(newest.Status.ARN)
	}
	return there, there != r.location
}

// explain sets the Cause of a certificate whose wait is not normal, and marks it as stuck if hosts should stop counting on it.
// A slow or unreachable AWS never makes it stuck, since each host would then order a certificate of its own.
func (r *reading) explain(ctx context.Context, c *plan.Certificate, s secret, target acmcert.Target, newest *acmcert.ACMCertificate) {
	if newest == nil || newest.Status.ARN == "" {
		if refusal := r.refusal(ctx, s.key.Namespace, target.Issuer, c.Names); refusal != nil {
			c.Stage, c.Cause, c.Billed = plan.Stuck, "has a Certificate that is refused. "+refusal.Message, false
			c.Fault = refusal
			return
		}
	}
	if newest != nil {
		ready := cmp.Or(meta.FindStatusCondition(newest.Status.Conditions, v1alpha1.ConditionReady), &metav1.Condition{Reason: reconcileerr.ReasonPending})
		faulty := ready.Status == metav1.ConditionFalse
		if faulty || ready.Reason == reconcileerr.ReasonManualValidation || r.lasted(newest.CreationTimestamp.Time, issuePatience) {
			c.Cause = fmt.Sprintf("has no issued certificate; the AWSACMCertificate %s says why (%s).", newest.Name, ready.Reason)
			c.Fault = reconcileerr.Blocked(ready.Reason, cmp.Or(ready.Message, "The Secret "+s.key.Name+" "+c.Cause))
		}
		c.Blocked, c.Records = newest.Status.BlockedDomains, newest.Status.ValidationRecords
		if faulty && !slices.Contains([]string{cloud.Unavailable, cloud.Throttled, cloud.InProgress}, ready.Reason) && r.lasted(ready.LastTransitionTime.Time, patience) {
			c.Stage = plan.Stuck
		}
		return
	}

	since, failed := time.Time{}, target.Spec == nil
	switch certificate := s.desired.Certificate; {
	case certificate != nil:
		since = certificate.CreationTimestamp.Time
		if issuing := apiutil.GetCertificateCondition(certificate, cmapi.CertificateConditionIssuing); issuing != nil && issuing.LastTransitionTime != nil {
			since, failed = issuing.LastTransitionTime.Time, failed || issuing.Status == cmmeta.ConditionFalse
		} else if certificate.Status.Revision != nil && !failed {
			// The Certificate has just changed, and cert-manager has yet to notice.
			return
		}
	case s.desired.Secret == nil:
		c.Stage, c.Cause = plan.Stuck, "does not exist. Create it, or correct its name."
		return
	case !failed:
		return
	}
	// Behind thousands of others, a Certificate waits many minutes for cert-manager to make its request.
	if failed && r.lasted(since, patience) || r.lasted(since, issuePatience) {
		c.Cause = "has no certificate in ACM; 'kubectl acm status' says why."
		r.recheckIn(patience)
		if failed {
			c.Stage = plan.Stuck
		}
	}
}

// lasted reports whether a wait has taken this long. If not, it has the plan made again when it has.
func (r *reading) lasted(since time.Time, limit time.Duration) bool {
	left := limit - r.Clock.Since(since)
	if left > 0 {
		r.recheckIn(left)
	}
	return left <= 0
}

// refusal returns why an issuer's policy forbids the names to a namespace. If it cannot be checked, it returns nil.
func (r *reading) refusal(ctx context.Context, namespace string, ref v1alpha1.IssuerReference, names []string) *reconcileerr.Error {
	by, err := r.Issuers.Get(ctx, namespace, ref)
	if err != nil || len(names) == 0 {
		return nil
	}
	return explained(r.Issuers.Permit(ctx, by, issuer.Subject{Namespace: namespace, Names: names}))
}
