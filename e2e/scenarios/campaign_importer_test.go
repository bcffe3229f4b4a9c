package scenarios

import (
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// importer is a team that serves one self-signed Secret at both shared load balancers, and is careless with it.
// Its own host is not probed. It matters for what it could do to the hosts of the others.
type importer struct {
	*world
	// first is the ARN of its first import.
	first string
	// busyUntil keeps the next reimport from saving a certificate that is meant to expire.
	busyUntil                  time.Time
	turns, wildcards, expiries int
}

func newImporter(e *edge) *importer {
	i := &importer{world: e.neighbour("lab")}
	i.apply(i.issuerManifest(v1alpha1.ClusterIssuerKind, i.namespace, "", imports, "auth: null", "deletion: {delay: 3s}", "limits: {newCertificatesPerDay: 10000}"))
	i.save(tenYears, "lab")
	i.first = i.inStep("lab")
	i.ingress("lab", attachTrue+", "+e.inGroup(), "tls: [{secretName: lab, hosts: [lab.$DOMAIN]}]")
	i.route("lab", e.namespace+"/edge", "lab")
	return i
}

func (i *importer) save(lifetime time.Duration, hosts ...string) {
	i.tlsSecret("lab", i.selfSigned(lifetime, hosts...).SecretData(), annotated(v1alpha1.ImportClusterIssuersAnnotation, i.namespace))
}

// act saves the next certificate. In the course of six turns, each kind follows each other kind.
func (i *importer) act() {
	if time.Now().Before(i.busyUntil) {
		return
	}
	kinds := []string{"wildcard", "brief", "plain", "brief", "wildcard", "plain"}
	switch kinds[i.turns%len(kinds)] {
	case "wildcard":
		i.save(tenYears, "lab", "*")
		i.wildcards++
	case "brief":
		i.save(briefly, "lab")
		i.busyUntil = time.Now().Add(briefly)
		i.expiries++
	default:
		i.save(tenYears, "lab")
	}
	i.turns++
}
