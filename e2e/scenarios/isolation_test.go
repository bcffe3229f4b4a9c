package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// The other account's calls are held from start to end, so this passes only if none of its work had to finish first.
func TestAnAccountThatHangsDelaysNoOther(t *testing.T) {
	w := newWorld(t)
	stuck := shared.world(t, nil)
	stuck.issuer("acm", imports)
	stuck.issuerSays("acm", "True")
	fault := stuck.fault(control.Fault{Kind: control.FaultHoldRequest, Service: control.ServiceACM})
	data := stuck.bought("app").SecretData()
	for i := range 60 {
		stuck.tlsSecret(fmt.Sprint("app", i), data)
	}
	stuck.hit(fault, 1)

	w.issuer("acm", exported)
	w.issue("app")
	// Which Secrets get the few places for imports is a matter of chance. The others are queued.
	stuck.eventually(func(w *world) {
		w.True(slices.ContainsFunc(seen[corev1.Event](w), func(event *corev1.Event) bool {
			return event.InvolvedObject.Kind == "Secret" && event.Reason == "AWSUnavailable" && event.Type == corev1.EventTypeWarning
		}))
	})
	stuck.Empty(stuck.ours())
	stuck.NoError(stuck.kube.DeleteAllOf(w.ctx, &corev1.Secret{}, client.InNamespace(stuck.namespace)))
}

func TestTheLeftoverOfADeletedTeamIsShownToTheAdministrator(t *testing.T) {
	w := newWorld(t)
	gone := w.neighbour("gone")
	for _, team := range []*world{w, gone} {
		manifest := team.issuerManifest(v1alpha1.IssuerKind, "acm", "aws", free, deleteSoon)
		user, err := w.account.AddIdentity(w.ctx, control.Identity{User: team.namespace, Policy: w.policyText(team.generatedPolicy(manifest))})
		w.NoError(err)
		team.credentials("aws", user)
		team.apply(manifest)
	}
	w.issue("mine")
	arn := gone.issue("app")
	remove[v1alpha1.AWSACMIssuer](gone, "acm")
	remove[corev1.Namespace](w.in(""), gone.namespace)

	w.in(sandbox.Namespace).warned("Lease/"+sandbox.Release, "Leftover", arn, "AWSACMClusterIssuer")
	w.Equal(1.0, w.metric("leftovers_without_issuer", `account="$ACCOUNT"`))
	w.Contains(w.plugin("check").stdout, arn)
	w.Empty(get[v1alpha1.AWSACMIssuer](w, "acm").Status.Leftovers, "the other team does not see it")
	w.settle()
	w.Len(slices.DeleteFunc(w.calls(), func(call control.Call) bool { return !strings.Contains(call.Error, "AccessDenied") }), 1)

	w.clusterIssuer(free)
	w.deleted(arn)
}

func TestAnIngressWithTooManyHostsIsRefused(t *testing.T) {
	w := balancerWorld(t)
	w.issuer("acm", free)
	w.ingress("web", byIssuer)
	arn := w.covers("Ingress/web", "web")
	hosts := []string{"web"}
	for i := range 1000 {
		hosts = append(hosts, fmt.Sprint("h", i))
	}
	w.ingress("web", byIssuer, rules(hosts...))
	w.warned("Ingress/web", "TooManyHosts", "1001 hosts", "at most 1000")
	w.serves("Ingress/web", arn)
	w.Len(w.ours(), 1)
}
