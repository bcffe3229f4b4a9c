package scan

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// WriteText writes a table of the certificates, a table of the hosts, and the proposed issuer. It shows each ARN by its last part.
func (r *Result) WriteText(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = cmp.Or(report.Printable(cell), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	fmt.Fprintf(table, "Certificates in %s of account %s: %d\n\n", r.Region, r.Account, len(r.Certificates))
	row("ID", "NAMES", "KIND", "STATUS", "EXPIRES", "OWNER", "USED IN AWS", "USED IN THE CLUSTER", "FINDINGS")
	for _, c := range r.Certificates {
		var users []string
		for _, arn := range c.UsedInAWS {
			users = append(users, arn[strings.LastIndex(arn, ":")+1:])
		}
		row(path.Base(c.ARN), join(c.Names), c.kind(), string(c.Status), c.expiry(), c.Owner, join(users), join(c.UsedInCluster), join(c.Findings))
	}
	if len(r.Hosts) > 0 {
		fmt.Fprintln(table)
		row("HOST", "OBJECT", "SOURCE", "CERTIFICATES")
	}
	for _, host := range r.Hosts {
		var ids []string
		for _, arn := range host.ARNs {
			ids = append(ids, path.Base(arn))
		}
		row(host.Name, host.Object, string(host.Source), join(ids))
	}
	fmt.Fprintf(table, "\nThis issuer is free. Name it in the annotation awsacm.cert-manager.io/cluster-issuer of each object:\n\n%s", r.Issuer)
	return table.Flush()
}

func join[T ~string](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = string(item)
	}
	return strings.Join(words, ",")
}

func (c *Certificate) kind() string {
	switch {
	case c.Exportable && c.Kind.Unusable() == "":
		return "exportable"
	case c.Kind == cloud.KindPublic:
		return "public"
	default:
		return strings.ToLower(string(c.Kind))
	}
}

func (c *Certificate) expiry() string {
	if c.NotAfter.IsZero() {
		return ""
	}
	return c.NotAfter.UTC().Format(time.DateOnly)
}
