package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cost"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/manifest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/pricing"
)

// costFlags are the flags of cost.
type costFlags struct {
	*globals
	files                 []string
	everywhere, noCluster bool
	ceiling, prices       string
}

// estimate is a result that a ceiling applies to.
type estimate interface {
	result
	InAYear() pricing.Cents
}

func (g *globals) cost() *cobra.Command {
	f := &costFlags{globals: g}
	cmd := &cobra.Command{
		Use:   "cost [-f FILE]",
		Short: "Show what certificates have cost and will cost, or price manifests",
		Long: "Shows by namespace and issuer what has been spent, and what renewals will cost in a year. With -f it prices manifests\n" +
			"before they are applied. The figures are estimates in USD. Needs no AWS credentials.",
		Example:           "  kubectl acm cost -A\n  helm template shop ./chart | kubectl acm cost -f - --max-usd 100",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              f.run,
	}
	flags := cmd.Flags()
	flags.BoolVarP(&f.everywhere, "all-namespaces", "A", false, "Cover all namespaces")
	flags.StringArrayVarP(&f.files, "filename", "f", nil, "Price this manifest, or with - standard input. May be repeated")
	flags.BoolVar(&f.noCluster, "no-cluster", false, "With -f: take the issuers from the manifests alone, and price every certificate as new")
	flags.StringVar(&f.ceiling, "max-usd", "", "Exit with 1 if the next twelve months cost more than this")
	flags.StringVar(&f.prices, "prices", "", "Prices in USD, such as name=7,wildcard=79,private=0.75 (default: the controller's)")
	return cmd
}

func (f *costFlags) run(cmd *cobra.Command, _ []string) error {
	ceiling, err := pricing.ParseUSD(f.ceiling)
	limited := cmd.Flags().Changed("max-usd")
	if limited && err != nil {
		return fmt.Errorf("--max-usd: %w", err)
	}
	found, err := f.estimate(cmd)
	if err != nil {
		return err
	}
	if err := f.print(cmd, found); err != nil || !limited || found.InAYear() <= ceiling {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "USD %s in a year is more than --max-usd %s.\n", found.InAYear(), ceiling)
	return errNotReady
}

func (f *costFlags) estimate(cmd *cobra.Command) (estimate, error) {
	namespace, _, err := f.kubeconfig.Namespace()
	if err != nil && !clientcmd.IsEmptyConfig(err) {
		return nil, err
	}
	q := cost.Quoter{Namespace: cmp.Or(namespace, metav1.NamespaceDefault), Prices: pricing.Default(), Now: time.Now()}
	if f.everywhere {
		namespace = ""
	}
	_, noConfig := f.kubeconfig.ClientConfig()
	if offline := f.noCluster || clientcmd.IsEmptyConfig(noConfig); len(f.files) == 0 || !offline {
		if q.View, q.Prices, err = f.view(cmd, namespace); err != nil {
			return nil, err
		}
	}
	if err := q.Prices.Set(f.prices); err != nil {
		return nil, fmt.Errorf("--prices: %w", err)
	}
	if len(f.files) == 0 {
		return cost.Read(cmd.Context(), q.View, namespace, q.Prices, q.Now)
	}
	documents, err := readManifests(cmd, f.files)
	if err != nil {
		return nil, err
	}
	return q.Quote(cmd.Context(), documents)
}

// view returns the cluster, and the controller's prices if the user may read them.
func (f *costFlags) view(cmd *cobra.Command, namespace string) (*cluster.View, pricing.Prices, error) {
	prices := pricing.Default()
	c, _, err := f.connect()
	if err != nil {
		return nil, prices, err
	}
	installs, err := c.VisibleInstalls(cmd.Context())
	if err != nil && len(f.files) > 0 {
		err = fmt.Errorf("%w (to price the manifests alone, pass --no-cluster)", err)
	}
	if err != nil {
		return nil, prices, err
	}
	view, err := c.View(cmd.Context(), cluster.Scope{Namespace: namespace, Partial: true, Installs: installs})
	return view, installs.Prices(), err
}

// readManifests fails if the files hold no object, as when the command before a pipe has failed.
func readManifests(cmd *cobra.Command, files []string) (all []manifest.Document, _ error) {
	for _, file := range files {
		text, err := readFile(cmd, file)
		if err != nil {
			return nil, err
		}
		documents, err := manifest.Read(bytes.NewReader(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		all = append(all, documents...)
	}
	if len(all) == 0 {
		return nil, errors.New("the manifests hold no Kubernetes object; for a chart, pass the output of 'helm template'")
	}
	return all, nil
}
