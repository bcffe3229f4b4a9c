package metrics

import (
	"strconv"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// finding identifies a series. A host that has one reason on several ports has one series, because a duplicate would fail the scrape.
type finding struct{ namespace, kind, name, host, reason string }

// hosts counts the hosts by state, zeros too, and names those that are not served or at risk.
func (s scrape) hosts(reports []v1alpha1.AWSACMHostReport) {
	counts := map[v1alpha1.HostState]float64{v1alpha1.HostServed: 0, v1alpha1.HostAttached: 0, v1alpha1.HostPending: 0, v1alpha1.HostNotServed: 0}
	wasServed, atRisk := map[finding]bool{}, map[finding]struct{}{}
	for i := range reports {
		namespace, status := reports[i].Namespace, &reports[i].Status
		for _, host := range status.Hosts {
			counts[host.State]++
			if host.State == v1alpha1.HostNotServed {
				key := finding{namespace, status.Object.Kind, status.Object.Name, host.Host, host.Reason}
				wasServed[key] = wasServed[key] || host.WasServed
			}
			if host.Risk != nil {
				atRisk[finding{namespace, status.Object.Kind, status.Object.Name, host.Host, host.Risk.Reason}] = struct{}{}
			}
		}
	}
	for state, count := range counts {
		s.gauge(hosts, count, string(state))
	}
	for f, was := range wasServed {
		s.gauge(hostNotServed, 1, f.namespace, f.kind, f.name, f.host, f.reason, strconv.FormatBool(was))
	}
	for f := range atRisk {
		s.gauge(hostAtRisk, 1, f.namespace, f.kind, f.name, f.host, f.reason)
	}
}
