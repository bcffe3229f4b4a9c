package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
)

const (
	formatText = "text"
	formatWide = "wide"
	formatJSON = "json"

	// moreFormats is the annotation in which a command lists its own output formats, separated by spaces.
	moreFormats = "formats"
)

func formatsOf(cmd *cobra.Command) []string {
	return append([]string{formatText, formatWide, formatJSON}, strings.Fields(cmd.Annotations[moreFormats])...)
}

// globals are the flags of every command.
type globals struct {
	kubeconfig clientcmd.ClientConfig
	format     string
}

func newRoot() *cobra.Command {
	rules, overrides := clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{}
	g := &globals{kubeconfig: clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides)}
	root := &cobra.Command{
		Use:           "kubectl-acm",
		Short:         "Look after the certificates that aws-acm-issuer keeps in AWS Certificate Manager",
		Version:       version,
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl acm"},
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if formats := formatsOf(cmd); !slices.Contains(formats, g.format) {
				return fmt.Errorf("%q is no output format; use one of %s", g.format, strings.Join(formats, ", "))
			}
			return nil
		},
	}
	flags, names := root.PersistentFlags(), clientcmd.RecommendedConfigOverrideFlags("")
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	clientcmd.BindOverrideFlags(overrides, flags, names)
	flags.StringVar(&rules.ExplicitPath, "kubeconfig", "", "Path to the kubeconfig file")
	flags.StringVarP(&g.format, "output", "o", formatText, "Output format: text or json. For list also wide, for hosts also wide or csv, and for iam-policy also cloudformation, terraform or eksctl")
	completeFlag(root, "output", func(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return formatsOf(cmd), cobra.ShellCompDirectiveNoFileComp
	})
	completeFlag(root, clientcmd.FlagNamespace, g.completeNamespaces)
	completeFlag(root, clientcmd.FlagContext, g.completeContexts)

	root.AddCommand(g.hosts(), g.status(), g.check(), g.selftest(), g.list(), g.cost(), g.iamPolicy(), g.scan(), g.adopt(), g.prune(), g.revoke(), g.version())
	return root
}

// connect returns the cluster and the namespace that the flags and the kubeconfig name.
func (g *globals) connect() (*cluster.Cluster, string, error) {
	config, err := g.kubeconfig.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, "", errors.New("no cluster is configured; set KUBECONFIG, or pass --kubeconfig")
	}
	if err != nil {
		return nil, "", err
	}
	namespace, _, err := g.kubeconfig.Namespace()
	if err != nil {
		return nil, "", err
	}
	config.UserAgent = "kubectl-acm/" + version
	c, err := cluster.Connect(config)
	return c, namespace, err
}

// result is a command's output. With -o json, its exported fields are printed.
type result interface {
	WriteText(io.Writer) error
}

func (g *globals) print(cmd *cobra.Command, r result) error {
	if g.format != formatJSON {
		return r.WriteText(cmd.OutOrStdout())
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

type versionInfo struct {
	Version string `json:"version"`
}

func (v versionInfo) WriteText(out io.Writer) error {
	_, err := fmt.Fprintln(out, v.Version)
	return err
}

func (g *globals) version() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the plugin's version",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return g.print(cmd, versionInfo{Version: version}) },
	}
}
