package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// Problems returns what to tell each owner. An owner hears about its own hosts, since its team can act on them, and about its lists.
func (p *Plan) Problems() map[*Owner][]*reconcileerr.Error {
	problems := map[*Owner][]*reconcileerr.Error{}
	for _, a := range p.Assignments {
		if !a.attaches() {
			continue
		}
		byOwner := map[*Owner][]*Outcome{}
		for _, h := range a.Outcomes {
			if h.Problem != nil {
				byOwner[h.Owner] = append(byOwner[h.Owner], h)
			}
		}
		for owner, hosts := range byOwner {
			problems[owner] = append(problems[owner], a.problemsOf(hosts)...)
		}
		problems[a.List.Owner] = slices.Concat(problems[a.List.Owner], a.Faults, a.Advice, a.waitForOthers())
	}
	return problems
}

// problemsOf returns at most one error about the hosts of one owner that have no certificate, and the hosts' other problems as they are.
func (a *Assignment) problemsOf(hosts []*Outcome) (problems []*reconcileerr.Error) {
	var awaited, causes []string
	ownList := hosts[0].Owner == a.List.Owner
	for _, h := range hosts {
		switch problem := h.Problem; {
		// The shim reports a refusal, since it leaves the host out.
		case problem == h.Refusal:
		case slices.Contains(a.Faults, problem):
			if !ownList {
				problems = append(problems, reconcileerr.Blocked(problem.Reason, fmt.Sprintf("The %s ends TLS for this object, and needs its owner's attention. %s", a.List.Owner.Name, problem.Message)))
			}
		case a.Waits && ownList && h.hasOwn():
		case problem.Reason == reconcileerr.ReasonHostNotCovered:
			causes = append(causes, problem.Message)
		case problem.Severity == reconcileerr.SeverityWaiting && h.Chosen == nil:
			awaited = append(awaited, h.String())
		default:
			problems = append(problems, problem)
		}
		if warning := h.notRenewed(); warning != nil {
			problems = append(problems, warning)
		}
	}
	switch cause := strings.Join(unique(causes), " "); {
	case cause != "" && a.Waits:
		message := fmt.Sprintf("No ARN is attached yet, and meanwhile %s. %s", a.List.WithoutARN, cause)
		if ownList && slices.ContainsFunc(a.Outcomes, func(h *Outcome) bool { return h.placed }) {
			message += fmt.Sprintf(` To attach the other certificates now, set %s to "true".`, v1alpha1.AttachAnnotation)
		}
		return append(problems, reconcileerr.Blocked(reconcileerr.ReasonWaitingForCertificate, message))
	case cause != "":
		return append(problems, notCovered("The other certificates stay attached. "+cause))
	case len(awaited) > 0:
		message := "Waiting for the certificate for " + reconcileerr.Shorten(strings.Join(unique(awaited), ", "), 256) + "."
		if a.Waits {
			message += " Meanwhile " + a.List.WithoutARN + "."
		}
		return append(problems, reconcileerr.Waiting(reconcileerr.ReasonWaitingForCertificate, message))
	}
	return problems
}

// waitForOthers tells a list's owner which hosts of other owners keep the list from getting its first ARN.
func (a *Assignment) waitForOthers() []*reconcileerr.Error {
	hosts := slices.Clone(a.uncovered)
	for _, h := range a.Outcomes {
		if a.Waits && a.List.Mode == WhenCovered && h.Owner != a.List.Owner && h.holdsUp() {
			hosts = append(hosts, fmt.Sprintf("%s (%s)", h, h.Owner.Name))
		}
	}
	if len(hosts) == 0 {
		return nil
	}
	return []*reconcileerr.Error{reconcileerr.Blocked(reconcileerr.ReasonWaitingForCertificate, fmt.Sprintf(
		`%s has no ARN yet, and meanwhile %s. These hosts have no certificate: %s. To go on without them, list them in %s, or set %s to "true".`,
		strings.TrimSpace("The listener "+a.List.Name), a.List.WithoutARN, reconcileerr.Shorten(strings.Join(hosts, ", "), 512), v1alpha1.ExcludeHostsAnnotation, v1alpha1.AttachAnnotation))}
}
