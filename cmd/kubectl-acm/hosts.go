package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/hosts"
)

const (
	formatCSV = "csv"

	expiresWithinFlag = "expires-within"
)

func (g *globals) hosts() *cobra.Command {
	var filter hosts.Filter
	cmd := g.scoped("hosts", "List hosts with their state, certificate, load balancer and yearly cost", func(cmd *cobra.Command, c *cluster.Cluster, namespace string) error {
		rows, err := hosts.Read(cmd.Context(), c, namespace, time.Now())
		if err != nil {
			return err
		}
		table := hosts.Table{Items: filter.Apply(rows), Wide: g.format == formatWide}
		if g.format == formatCSV {
			return table.WriteCSV(cmd.OutOrStdout())
		}
		return g.print(cmd, table)
	})
	cmd.Example = "  kubectl acm hosts -A --failing -o wide\n  kubectl acm hosts -A -o csv > hosts.csv"
	cmd.Annotations = map[string]string{moreFormats: formatCSV}
	cmd.Flags().BoolVar(&filter.Failing, "failing", false, "Show only hosts that are not served, or at risk")
	within := cmd.Flags().String(expiresWithinFlag, "", "Show only hosts whose certificate expires within this period, such as 30d or 12h")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed(expiresWithinFlag) {
			return nil
		}
		period, err := hosts.ParsePeriod(*within)
		if err != nil {
			return fmt.Errorf("--%s: %w", expiresWithinFlag, err)
		}
		filter.ExpiresBy = time.Now().Add(period)
		return nil
	}
	return cmd
}
