// Package hosts lists the hosts of the AWSACMHostReports, each with its certificate and its cost.
package hosts

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cost"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// Row is one host on one port. Every field is always in the JSON, and is null or empty if it is unknown.
type Row struct {
	Namespace string `json:"namespace"`
	// Object is such as ingress/shop, as the command status takes it.
	Object string             `json:"object"`
	Host   string             `json:"host"`
	Port   *int32             `json:"port"`
	State  v1alpha1.HostState `json:"state"`
	// Reason and Message are the risk's, for a host that is served.
	Reason       string     `json:"reason"`
	NotAfter     *time.Time `json:"notAfter"`
	Issuer       string     `json:"issuer"`
	ARN          string     `json:"arn"`
	LoadBalancer string     `json:"loadBalancer"`
	// YearlyUSD is the row's share of what its certificate's renewals cost in the next twelve months.
	YearlyUSD *pricing.Cents `json:"yearlyUSD"`
	Message   string         `json:"message"`

	atRisk bool
}

// Read returns the rows of a namespace. An empty namespace means all namespaces.
func Read(ctx context.Context, c *cluster.Cluster, namespace string, now time.Time) ([]Row, error) {
	reports, err := c.HostReports(ctx, namespace)
	if err != nil {
		return nil, err
	}
	installs, err := c.VisibleInstalls(ctx)
	if err != nil {
		return nil, err
	}
	view, err := c.View(ctx, cluster.Scope{Namespace: namespace, Partial: true, Installs: installs})
	if err != nil {
		return nil, err
	}
	yearly, err := cost.YearlyByARN(ctx, view, installs.Prices(), now)
	if err != nil {
		return nil, err
	}
	rows := RowsOf(reports)
	shareCosts(rows, yearly)
	return rows, nil
}

// RowsOf returns the hosts of the reports without their costs, by namespace, object and host.
func RowsOf(reports []v1alpha1.AWSACMHostReport) []Row {
	rows := []Row{}
	for i := range reports {
		status := &reports[i].Status
		for j := range status.Hosts {
			rows = append(rows, rowOf(reports[i].Namespace, status.Object, &status.Hosts[j]))
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Object, b.Object), cmp.Compare(a.Host, b.Host))
	})
	return rows
}

func rowOf(namespace string, object v1alpha1.ReportedObject, host *v1alpha1.HostStatus) Row {
	row := Row{
		Namespace: namespace, Object: strings.ToLower(object.Kind) + "/" + object.Name, Host: host.Host, State: host.State,
		Reason: host.Reason, Message: host.Message, Issuer: host.Issuer, ARN: host.ARN, LoadBalancer: host.LoadBalancer,
	}
	if host.Port != 0 {
		row.Port = new(host.Port)
	}
	if host.NotAfter != nil {
		row.NotAfter = new(host.NotAfter.UTC())
	}
	if host.Risk != nil && host.State.IsReady() {
		row.atRisk, row.Reason, row.Message = true, host.Risk.Reason, host.Risk.Message
	}
	return row
}

// shareCosts splits each certificate's cost over its rows. The first rows take the odd cents, so that the sum is exact.
func shareCosts(rows []Row, yearly map[string]cost.Yearly) {
	sharing := map[string][]*Row{}
	for i := range rows {
		sharing[rows[i].ARN] = append(sharing[rows[i].ARN], &rows[i])
	}
	for arn, whole := range yearly {
		count := pricing.Cents(len(sharing[arn]))
		for i, row := range sharing[arn] {
			row.YearlyUSD = new((whole.Cents + count - 1 - pricing.Cents(i)) / count)
		}
	}
}
