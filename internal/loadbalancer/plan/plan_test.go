package plan

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

// certificateNamed returns one of the certificates that the cases choose from. a2 follows a, in the same Secret.
func certificateNamed(arn string) *Certificate {
	names := strings.Fields(cmp.Or(map[string]string{"b": "b.test", "c": "c.test", "ab": "a.test b.test", "wild": "*.test", "private-wild": "*.test"}[arn], "a.test"))
	c := &Certificate{ARN: arn, Names: names, Offered: names, Secret: Secret{"shop", arn}, Trust: Public, Issuer: "public", Renewed: true}
	if strings.Contains(arn, "private") {
		c.Trust, c.Issuer = "ca", "private"
	}
	switch arn {
	case "a2":
		c.Secret.Name = "a"
	case "shared", "shared-private":
		c.Secret.Namespace, c.Shared, c.Issuer, c.NotAfter = "platform", true, "platform", time.Unix(1, 0)
	case "late", "wild":
		c.NotAfter = time.Unix(1, 0)
	case "outgoing":
		c.Secret.Name, c.Stage = "a", Draining
	case "rsa4096":
		c.Key.Bits = 4096
	case "ecdsa":
		c.Key.ECDSA = true
	case "other-issuer":
		c.Issuer = "other"
	case "user-a":
		c.Secret, c.Stage, c.Offered = Secret{}, Unmanaged, nil
	}
	return c
}

// TestOneList is about an object that has a load balancer to itself, and one that does not exist yet, so that nothing waits to be seen there.
// A need is "host", "host=secret" or "=secret". An ARN that starts with "user" is not listed as ours.
func TestOneList(t *testing.T) {
	const waiting, uncovered, tooMany, ports = "WaitingForCertificate", "HostNotCovered", "TooManyCertificates", "SSLPortsMissing"
	const untrusted = reconcileerr.ReasonUntrustedCertificate
	always, detach, manyPorts := List{Mode: Always}, List{Mode: Detach}, List{Mode: Always, Blocker: reconcileerr.Blocked(ports, "")}
	ours := func(list string) []string {
		return slices.DeleteFunc(strings.Fields(list), func(arn string) bool { return strings.HasPrefix(arn, "user") })
	}
	for name, tc := range map[string]struct {
		list                                                List
		needs, issuer, issued, revoked, have, want, warning string
	}{
		"a named Secret beats a better match":        {needs: "a.test=wild", issued: "a wild", want: "wild"},
		"a named Secret has no substitute":           {needs: "a.test=missing", issued: "a", warning: waiting},
		"a named Secret must cover its host":         {needs: "b.test=a", issued: "a", warning: waiting},
		"a named Secret moves to its successor":      {needs: "a.test=a", issued: "outgoing a2", have: "outgoing", want: "a2"},
		"own wildcard before a shared exact name":    {needs: "a.test", issued: "shared wild", have: "shared", want: "wild"},
		"shared where there is no own":               {needs: "a.test", issued: "shared", want: "shared"},
		"exact before wildcard":                      {needs: "a.test", issued: "wild a", have: "wild", want: "a"},
		"current before outgoing":                    {needs: "a.test", issued: "outgoing a2", have: "outgoing", want: "a2"},
		"already attached before later expiry":       {needs: "a.test", issued: "late twin", have: "twin", want: "twin"},
		"later expiry":                               {needs: "a.test", issued: "a late", want: "late"},
		"equals go by ARN":                           {needs: "a.test", issued: "twin a", want: "a"},
		"one certificate for two hosts":              {needs: "a.test b.test", issued: "ab", want: "ab"},
		"the first write follows the hosts":          {needs: "b.test a.test", issued: "a b", want: "b a"},
		"reordered hosts keep order and default":     {needs: "c.test b.test a.test", issued: "a b c", have: "a b", want: "a b c"},
		"the first TLS entry is the default":         {needs: "c.test=c a.test=a b.test=b", issued: "a b c", have: "b a c", want: "c b a"},
		"a successor takes the default's place":      {needs: "a.test b.test", issued: "outgoing a2 b", have: "outgoing b", want: "a2 b"},
		"no first write until all are covered":       {needs: "a.test b.test", issued: "a", warning: waiting},
		"attach true writes what there is":           {list: always, needs: "a.test b.test", issued: "a", want: "a", warning: uncovered},
		"attach true writes no empty value":          {list: always, needs: "a.test", warning: waiting},
		"a later host leaves the rest attached":      {needs: "a.test b.test", issued: "a", have: "a", want: "a", warning: uncovered},
		"attach false takes the last off":            {list: detach, needs: "a.test", issued: "a", have: "a"},
		"attach false leaves the user's":             {list: detach, needs: "a.test", issued: "a", have: "user a", want: "user"},
		"the user's come first":                      {needs: "a.test=a", issued: "a", have: "user2 a user1", want: "user2 user1 a"},
		"the user's have ended discovery already":    {needs: "a.test b.test", issued: "a", have: "user", want: "user a", warning: uncovered},
		"an ARN goes with its host":                  {needs: "b.test", issued: "a b", have: "a b", want: "b"},
		"the last stays while another is pending":    {needs: "b.test", issued: "a", have: "a", want: "a", warning: uncovered},
		"the last stays when no host is left":        {issued: "a", have: "a", want: "a", warning: reconcileerr.ReasonNothingToAttach},
		"an ARN stays until its host has another":    {needs: "a.test=new b.test", issued: "a b", have: "a b", want: "a b", warning: uncovered},
		"an ARN stays until a new Secret is issued":  {needs: "=new =b", issued: "a b", have: "a b", want: "a b", warning: uncovered},
		"an ARN stays until its wildcard is issued":  {needs: "*.test=new b.test", issued: "a b", have: "a b", want: "a b", warning: uncovered},
		"an ARN stays while it is unknown":           {needs: "a.test b.test", issued: "b", have: "a b", want: "a b", warning: uncovered},
		"an unknown ARN goes once all are covered":   {needs: "b.test", issued: "b", have: "a b", want: "b"},
		"an ended ARN is not written again":          {needs: "a.test b.test", issued: "b", revoked: "a", have: "a", want: "b", warning: uncovered},
		"an ended last ARN is not touched":           {needs: "a.test", revoked: "a", have: "a", want: "a", warning: uncovered},
		"no first write without ssl-ports":           {list: manyPorts, needs: "a.test", issued: "a", warning: ports},
		"missing ssl-ports hold up no successor":     {list: manyPorts, needs: "a.test", issued: "a2", have: "a", want: "a2", warning: ports},
		"an ALB takes RSA 4096":                      {needs: "a.test", issued: "rsa4096 wild", want: "rsa4096"},
		"an NLB passes over RSA 4096":                {list: List{Type: Network}, needs: "a.test", issued: "rsa4096 wild", want: "wild"},
		"an NLB waits rather than take RSA 4096":     {list: List{Type: Network}, needs: "=rsa4096", issued: "rsa4096", warning: waiting},
		"the legacy provider gets one ARN":           {list: List{Single: true}, needs: "=b =a", issued: "a b", want: "b", warning: tooMany},
		"the legacy provider keeps the user's alone": {list: List{Single: true}, needs: "=a", issued: "a", have: "user", want: "user", warning: tooMany},
		"a Classic Load Balancer refuses ECDSA":      {list: List{Type: Classic}, needs: "=ecdsa", issued: "ecdsa", warning: waiting},
		"a Classic Load Balancer refuses RSA 4096":   {list: List{Type: Classic}, needs: "=rsa4096", issued: "rsa4096", warning: waiting},

		"a named Secret beats trust":              {needs: "a.test=private", issuer: "public", issued: "private a", have: "a", want: "private"},
		"a public issuer waits for its own":       {needs: "a.test", issuer: "public", issued: "private shared-private other-issuer", warning: waiting},
		"a public issuer replaces a private one":  {needs: "a.test", issuer: "public", issued: "private wild", have: "private", want: "wild"},
		"but not before it has issued":            {needs: "a.test", issuer: "public", issued: "private", have: "private", want: "private", warning: waiting},
		"a public issuer takes a shared public":   {needs: "a.test", issuer: "public", issued: "shared shared-private", want: "shared"},
		"a private issuer takes its CA's shared":  {needs: "a.test", issuer: "private", issued: "a shared shared-private", want: "shared-private"},
		"another issuer's stays if attached":      {needs: "a.test", issuer: "public", issued: "late other-issuer", have: "other-issuer", want: "other-issuer"},
		"public beats a better match":             {needs: "a.test", issued: "private shared", want: "shared"},
		"untrusted where there is no public":      {needs: "a.test", issued: "private", want: "private"},
		"an attached untrusted one stays":         {needs: "a.test", issued: "private a", have: "private", want: "private", warning: untrusted},
		"untrusted does not replace a revoked":    {needs: "a.test", issued: "private", revoked: "a", have: "a", want: "a", warning: uncovered},
		"untrusted does not replace an unknown":   {needs: "a.test", issued: "private", have: "a", want: "a", warning: uncovered},
		"untrusted does not join the user's":      {needs: "a.test", issued: "private user-a", have: "user-a", want: "user-a"},
		"untrusted does not shadow a public host": {needs: "a.test b.test", issued: "a private-wild", have: "a", want: "a", warning: untrusted},
		"unless its own team names it":            {needs: "a.test b.test=private-wild", issued: "a private-wild", have: "a", want: "a private-wild", warning: untrusted},

		"the user's ARN covers its names":     {needs: "a.test b.test", issued: "user-a b", have: "user-a", want: "user-a b"},
		"a revoked ARN goes with a successor": {needs: "a.test=a =missing", issued: "a2", revoked: "a", have: "a", want: "a2", warning: uncovered},
		"a superseded ARN goes too":           {needs: "a.test=a =missing", issued: "a2 outgoing", have: "outgoing", want: "a2", warning: uncovered},
		"a revoked ARN goes without one too":  {needs: "a.test b.test", issued: "b", revoked: "a", have: "a b", want: "b", warning: uncovered},
	} {
		t.Run(name, func(t *testing.T) {
			owner := &Owner{Name: "Ingress shop/web", Namespace: "shop", Issuer: tc.issuer, Trust: map[string]Trust{"public": Public, "private": "ca"}[tc.issuer]}
			list, lb := tc.list, &LoadBalancer{}
			list.Owner, list.Mode, list.Type, list.Listeners = owner, cmp.Or(list.Mode, WhenCovered), cmp.Or(list.Type, Application), []Listener{{Port: 443}}
			list.ARNs, list.Attached, lb.Lists = strings.Fields(tc.have), ours(tc.have), []*List{&list}
			for need := range strings.FieldsSeq(tc.needs) {
				host, secret, named := strings.Cut(need, "=")
				list.Hosts = append(list.Hosts, &Host{Owner: owner, Name: host})
				if named {
					list.Hosts[len(list.Hosts)-1].Secret = Secret{"shop", secret}
				}
			}
			for arn := range strings.FieldsSeq(tc.issued + " " + tc.revoked) {
				lb.Certificates = append(lb.Certificates, certificateNamed(arn))
				if arn == tc.revoked {
					lb.Certificates[len(lb.Certificates)-1].Stage = Ended
				}
			}

			p := Make(lb, time.Unix(0, 0))
			a := p.Assignments[0]
			assert.Equal(t, tc.want, strings.Join(a.ARNs, " "))
			assert.ElementsMatch(t, ours(tc.want), a.Attached)
			var reasons []string
			for _, problem := range p.Problems()[owner] {
				reasons = append(reasons, problem.Reason)
			}
			assert.Equal(t, tc.warning, strings.Join(unique(reasons), " "))

			list.ARNs, list.Attached = a.ARNs, a.Attached
			assert.Equal(t, tc.want, strings.Join(Make(lb, time.Unix(0, 0)).Assignments[0].ARNs, " "), "the next plan changes nothing")
		})
	}
}

func TestAListenerKeepsItsFreePlaceWhenItGetsItsAddress(t *testing.T) {
	owner := &Owner{Name: "Ingress shop/web", Namespace: "shop"}
	list := &List{
		Owner: owner, Mode: Always, Type: Application, Listeners: []Listener{{Port: 443}}, Hosts: []*Host{{Owner: owner, Name: "a.test"}},
		ARNs: []string{"a"}, Attached: []string{"a"},
	}
	lb := &LoadBalancer{Lists: []*List{list}, Certificates: []*Certificate{certificateNamed("a")}, Quota: 2}
	lb.Memory = Make(lb, time.Unix(0, 0)).Memory

	list.Listeners = []Listener{{Port: 443, Address: "lb"}}
	lb.Certificates[0].Stage = Draining
	lb.Certificates = append(lb.Certificates, certificateNamed("a2"))
	assert.Equal(t, []string{"a", "a2"}, Make(lb, time.Unix(1, 0)).Assignments[0].ARNs)
}
