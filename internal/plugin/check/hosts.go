package check

import (
	"context"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/hosts"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

const (
	stageHosts = "Hosts"

	maxNamedHosts = 10
)

// hosts reads all namespaces if the user may, because the install is not ready while a host fails in any of them.
func (c checks) hosts(ctx context.Context) ([]report.Step, error) {
	namespace := metav1.NamespaceAll
	reports, err := c.HostReports(ctx, namespace)
	if apierrors.IsForbidden(err) && c.namespace != namespace {
		namespace = c.namespace
		reports, err = c.HostReports(ctx, namespace)
	}
	// The step for the CRDs has said so.
	if errors.Is(err, cluster.ErrNoHostReports) {
		return nil, nil
	}
	return hostSteps(hosts.RowsOf(reports), namespace), err
}

func hostSteps(rows []hosts.Row, namespace string) []report.Step {
	step, scope := report.Step{Stage: stageHosts, Object: "all namespaces"}, "-A"
	if namespace != metav1.NamespaceAll {
		step.Object, scope = "namespace "+namespace, "-n "+namespace
	}
	notServed, atRisk := sets.New[string](), sets.New[string]()
	for _, row := range (hosts.Filter{Failing: true}).Apply(rows) {
		name := strings.TrimSpace(fmt.Sprintf("%s (%s in %s, %s)", row.Host, row.Object, row.Namespace, row.Reason))
		if row.State == v1alpha1.HostNotServed {
			notServed.Insert(name)
		} else {
			atRisk.Insert(name)
		}
	}
	advice := fmt.Sprintf(". 'kubectl acm hosts %s --failing' lists them, and with '-o wide' the remedies.", scope)
	steps := []report.Step{step.Is(report.Ready, "", tally(rows))}
	if len(notServed) > 0 {
		steps[0] = step.Is(report.Stuck, string(v1alpha1.HostNotServed), "Not served: "+some(notServed)+advice)
	}
	if len(atRisk) > 0 {
		steps = append(steps, step.Is(report.Note, "AtRisk", "Served today, and at risk: "+some(atRisk)+advice))
	}
	return steps
}

func tally(rows []hosts.Row) string {
	counts := map[v1alpha1.HostState]int{}
	for i := range rows {
		counts[rows[i].State]++
	}
	return fmt.Sprintf("%d served, %d attached, %d pending", counts[v1alpha1.HostServed], counts[v1alpha1.HostAttached], counts[v1alpha1.HostPending])
}

func some(names sets.Set[string]) string {
	sorted := sets.List(names)
	if len(sorted) > maxNamedHosts {
		return fmt.Sprintf("%s and %d more", strings.Join(sorted[:maxNamedHosts], ", "), len(sorted)-maxNamedHosts)
	}
	return strings.Join(sorted, ", ")
}
