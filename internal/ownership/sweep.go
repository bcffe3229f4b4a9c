package ownership

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// maxLastCall is the longest wait between setting the deleting tag and deleting. The wait lets another cluster claim the certificate.
const maxLastCall = 10 * time.Minute

// DeletionValue returns the value of the deletion tag.
func DeletionValue(deletion v1alpha1.Deletion) string {
	if deletion.Policy != v1alpha1.Delete || deletion.Delay == nil {
		return string(v1alpha1.Retain)
	}
	return fmt.Sprintf("%s/%s", v1alpha1.Delete, deletion.Delay.Duration)
}

// delay returns how long an unwanted certificate is kept. It is deletable only if its deletion tag clearly says Delete.
func (t Tags) delay() (delay time.Duration, deletable bool) {
	value, found := strings.CutPrefix(t[DeletionTag], string(v1alpha1.Delete)+"/")
	delay, err := time.ParseDuration(value)
	return delay, found && err == nil && delay >= 0 && !t.has(AdoptedTag)
}

// Concerns reports whether this install's garbage collector is responsible for a certificate. It is if the
// certificate has this install's current or former claim, or is managed under the same cluster name.
func (i Install) Concerns(tags Tags) bool {
	return tags.Namespace() != "" && (i.HasClaimed(tags) || tags.Managed() && strings.HasPrefix(tags[OwnerTag], i.ClusterName+"/"))
}

// Step is what the garbage collector does next with a certificate that no ACMCertificate uses.
type Step int

const (
	// Keep is for a certificate that is wanted or retained.
	Keep Step = iota
	// Retag writes Verdict.Add and then removes Verdict.Remove.
	Retag
	// Wait lasts until Verdict.Until.
	Wait
	// Claimed means that another install wants the certificate. Its claim goes stale at Verdict.Until unless it is refreshed.
	Claimed
	// InUse means that the certificate is due for deletion, but an AWS resource still uses it.
	InUse
	// Delete deletes the certificate.
	Delete
	// Detach takes the certificate off Verdict.Listeners.
	Detach
)

// Verdict is a Step with its details.
type Verdict struct {
	Step        Step
	Until       time.Time
	Add, Remove Tags
	Listeners   []string
}

// ApplyTo changes tags as a Retag changes them in ACM.
func (v Verdict) ApplyTo(tags Tags) {
	maps.Copy(tags, v.Add)
	maps.DeleteFunc(tags, func(key, _ string) bool { return v.Remove.has(key) })
}

// Facts are what is known of a certificate besides its tags.
type Facts struct {
	// Awaited is set while an ACMCertificate has the ARN, or the owning Secret is looking for a certificate and may reuse it.
	Awaited bool
	// Named is set while an Ingress, a Service, a LoadBalancerConfiguration or an AWSACMAttachment has the ARN.
	Named bool
	// MayDetach is set if the caller knows of all AWSACMAttachments, and so can tell that none wants the certificate.
	MayDetach bool
	// UnissuedPurchase is set for a request that AWS bills at issuance, and that is pending or has failed.
	UnissuedPurchase bool
	InUse            bool
	CreatedAt        time.Time
}

// Judge returns the next step for a certificate. It is pure, and has all the rules
// of deletion. Each step is safe to repeat after a crash.
func (i Install) Judge(tags Tags, facts Facts, now time.Time) Verdict {
	delay, deletable := tags.delay()
	switch {
	case !i.Concerns(tags) || facts.Awaited:
		return Verdict{Step: Keep}
	case facts.Named:
		return i.keepClaim(tags, now)
	// The waits keep what was paid for. Here they would only give ACM the time to issue and bill, and so would each further call.
	// Retain, too, is for what was issued.
	case facts.UnissuedPurchase && !tags.has(AdoptedTag) && len(i.Peers(tags, now)) == 0:
		return Verdict{Step: Delete}
	case facts.MayDetach && len(i.OwnListeners(tags)) > 0:
		return Verdict{Step: Detach, Listeners: i.OwnListeners(tags)}
	case tags.has(ClaimTagPrefix + i.ID):
		return i.release(tags, now)
	case !deletable:
		return Verdict{Step: Keep}
	}
	if until := tags.claimedUntil(); until.After(now) {
		return Verdict{Step: Claimed, Until: until}
	}
	released, isReleased := tags.time(ReleasedAtTag)
	if !isReleased {
		return Verdict{Step: Retag, Add: Tags{ReleasedAtTag: stamp(now)}, Remove: tags.only(DeletingTag)}
	}
	if due := later(released, facts.CreatedAt).Add(delay); due.After(now) {
		return Verdict{Step: Wait, Until: due}
	}
	// What an install that is gone has attached may still serve, so it stays until the certificate is due for deletion.
	if listeners := i.ListenersToLeave(tags, now); facts.MayDetach && len(listeners) > 0 {
		return Verdict{Step: Detach, Listeners: listeners}
	}
	if facts.InUse && tags.has(DeletingTag) {
		return Verdict{Step: Retag, Remove: tags.only(DeletingTag)}
	}
	if facts.InUse {
		return Verdict{Step: InUse}
	}
	marked, isMarked := tags.time(DeletingTag)
	if !isMarked {
		return Verdict{Step: Retag, Add: Tags{DeletingTag: stamp(now)}}
	}
	if due := marked.Add(min(delay, maxLastCall)); due.After(now) {
		return Verdict{Step: Wait, Until: due}
	}
	return Verdict{Step: Delete}
}

// release turns our claim into a former claim. The namespace UID stays in that tag, so
// that a later namespace of the same name cannot take the key.
func (i Install) release(tags Tags, now time.Time) Verdict {
	previous, _ := tags.claimOf(i.ID)
	verdict := Verdict{
		Step:   Retag,
		Add:    Tags{formerTagPrefix + i.ID: claim{namespaceUID: previous.namespaceUID, seen: now}.String()},
		Remove: tags.only(ClaimTagPrefix+i.ID, DeletingTag),
	}
	if _, deletable := tags.delay(); deletable && len(i.Peers(tags, now)) == 0 {
		verdict.Add[ReleasedAtTag] = stamp(now)
	} else if tags.has(ReleasedAtTag) {
		verdict.Remove[ReleasedAtTag] = tags[ReleasedAtTag]
	}
	return verdict
}

// keepClaim keeps our claim fresh, to show other clusters that a load balancer here still uses the certificate.
func (i Install) keepClaim(tags Tags, now time.Time) Verdict {
	verdict := Verdict{Step: Retag, Remove: i.Obsolete(tags, now)}
	if previous, ok := tags.claimOf(i.ID); ok && (!tags.has(ClaimTagPrefix+i.ID) || now.Sub(previous.seen) >= claimRefresh) {
		verdict.Add = Tags{ClaimTagPrefix + i.ID: claim{namespaceUID: previous.namespaceUID, seen: now}.String()}
	}
	if len(verdict.Add)+len(verdict.Remove) == 0 {
		return Verdict{Step: Keep}
	}
	return verdict
}

func (t Tags) time(key string) (time.Time, bool) {
	at, err := time.Parse(time.RFC3339, t[key])
	return at, err == nil
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
