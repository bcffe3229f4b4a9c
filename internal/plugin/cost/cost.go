// Package cost estimates what a cluster's certificates have cost and will cost, and what manifests would cost.
package cost

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer/limits"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

const disclaimer = "These are estimates in USD. AWS's invoice decides."

// Row is the cost of one namespace with one issuer.
type Row struct {
	// Namespace is empty for the namespaces that the issuer's status has merged.
	Namespace string                   `json:"namespace"`
	Issuer    v1alpha1.IssuerReference `json:"issuer"`
	Amounts
}

// Amounts are what has been spent, and what the renewals of the next twelve months will cost.
type Amounts struct {
	ThisMonth      pricing.Cents `json:"thisMonthUSD"`
	ThirteenMonths pricing.Cents `json:"thirteenMonthsUSD"`
	Renewals       pricing.Cents `json:"renewalsInAYearUSD"`
}

// Budget is how much of an issuer's monthly budget all namespaces have spent.
type Budget struct {
	Namespace string                   `json:"namespace,omitempty"`
	Issuer    v1alpha1.IssuerReference `json:"issuer"`
	Spent     pricing.Cents            `json:"spentUSD"`
	Budget    pricing.Cents            `json:"budgetUSD"`
}

// Report is the cost of one namespace, or of all.
type Report struct {
	Rows    []Row        `json:"rows"`
	Total   Amounts      `json:"total"`
	Budgets []Budget     `json:"budgets,omitempty"`
	Quotas  []limits.Use `json:"yearlyQuotas,omitempty"`
	Notes   []string     `json:"notes,omitempty"`
}

type rowKey struct {
	namespace string
	issuer    v1alpha1.IssuerReference
}

// Read reports on a namespace. An empty namespace means all namespaces.
func Read(ctx context.Context, view *cluster.View, namespace string, prices pricing.Prices, now time.Time) (*Report, error) {
	issuers, err := view.Issuers.List(ctx, namespace)
	if err != nil {
		return nil, err
	}
	r, rows := &Report{Rows: []Row{}, Quotas: limits.QuotaUse(issuers, now)}, map[rowKey]Amounts{}
	for _, by := range issuers {
		addSpend(rows, by, namespace, now)
		if usd := by.GetSpec().Limits.MonthlyBudgetUSD; usd != nil {
			r.Budgets = append(r.Budgets, Budget{by.GetNamespace(), issuer.Ref(by), limits.SpentThisMonth(by.GetStatus().Spend, now), pricing.Dollars(*usd)})
		}
	}
	if err := addRenewals(ctx, rows, view, prices, now); err != nil {
		return nil, err
	}
	for _, key := range slices.SortedFunc(maps.Keys(rows), func(a, b rowKey) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.issuer.String(), b.issuer.String()))
	}) {
		row := rows[key]
		r.Rows = append(r.Rows, Row{Namespace: key.namespace, Issuer: key.issuer, Amounts: row})
		r.Total = Amounts{r.Total.ThisMonth + row.ThisMonth, r.Total.ThirteenMonths + row.ThirteenMonths, r.Total.Renewals + row.Renewals}
	}
	if view.Hidden(v1alpha1.CertificateKind, v1alpha1.IssuerKind) {
		return nil, fmt.Errorf("you may not list the issuers and AWSACMCertificates here; pass --namespace with one that you may read")
	}
	if view.Hidden(v1alpha1.ClusterIssuerKind) {
		r.Notes = append(r.Notes, "You may not read AWSACMClusterIssuers, so what they have spent is missing.")
	}
	return r, nil
}

func addSpend(rows map[rowKey]Amounts, by issuer.Issuer, namespace string, now time.Time) {
	for _, entry := range limits.Months(by.GetStatus().Spend, now) {
		if entry.EstimatedCents == 0 || namespace != "" && entry.Namespace != namespace {
			continue
		}
		key := rowKey{entry.Namespace, issuer.Ref(by)}
		row := rows[key]
		row.ThirteenMonths += pricing.Cents(entry.EstimatedCents)
		if entry.Month == limits.Month(now) {
			row.ThisMonth += pricing.Cents(entry.EstimatedCents)
		}
		rows[key] = row
	}
}

func addRenewals(ctx context.Context, rows map[rowKey]Amounts, view *cluster.View, prices pricing.Prices, now time.Time) error {
	all, err := YearlyByARN(ctx, view, prices, now)
	for _, yearly := range all {
		if yearly.billed {
			row := rows[yearly.payer]
			row.Renewals += yearly.Cents
			rows[yearly.payer] = row
		}
	}
	return err
}

// InAYear is what a ceiling is compared with.
func (r *Report) InAYear() pricing.Cents { return r.Total.Renewals }

// WriteText writes a table, and then the budgets and the quotas.
func (r *Report) WriteText(out io.Writer) error {
	table := report.NewTable(out)
	table.Row("NAMESPACE", "ISSUER", "THIS MONTH", "13 MONTHS", "RENEWALS IN A YEAR")
	for _, row := range r.Rows {
		table.Row(cmp.Or(row.Namespace, "(others)"), row.Issuer.String(), row.ThisMonth.String(), row.ThirteenMonths.String(), row.Renewals.String())
	}
	table.Row("Total", "", r.Total.ThisMonth.String(), r.Total.ThirteenMonths.String(), r.Total.Renewals.String())
	table.Line("")
	for _, budget := range r.Budgets {
		name := budget.Issuer.String()
		if budget.Namespace != "" {
			name += " in " + budget.Namespace
		}
		table.Line(fmt.Sprintf("%s has spent %s of its monthly budget of %s.", name, budget.Spent, budget.Budget))
	}
	for _, use := range r.Quotas {
		if use.Used > 0 {
			table.Line(fmt.Sprintf("These issuers have used %d of the %d %ss a year that ACM allows account %s in %s.", use.Used, limits.YearlyQuota, use.Kind, use.Account, use.Region))
		}
	}
	for _, note := range append(r.Notes, disclaimer) {
		table.Line(note)
	}
	return table.Flush()
}
