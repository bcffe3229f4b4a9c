package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cluster"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iamcode"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iampolicy"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// iamFlags are the flags of iam-policy.
type iamFlags struct {
	*globals
	files          []string
	facts          iampolicy.Facts
	code           iamcode.Options
	serviceAccount string
}

func (g *globals) iamPolicy() *cobra.Command {
	f := &iamFlags{globals: g}
	cmd := &cobra.Command{
		Use:   "iam-policy (<kind>/<name>... | -f FILE)",
		Short: "Print the smallest IAM policies for issuers, or their roles as code",
		Long: "Prints the permissions of each identity that the issuers use, and the trust policy of each role.\n" +
			"With -o cloudformation, terraform or eksctl, it prints code that creates them.\n" +
			"An issuer also gets the rights for the AWSACMAttachments, in the cluster or in the manifests, whose listeners are in its region.\n" +
			"With -f it needs no cluster. It never calls AWS.",
		Example: "  kubectl acm iam-policy acmciss/public > policy.json\n" +
			"  kubectl acm iam-policy -f issuers.yaml --cluster-name prod -o terraform > aws-acm-issuer.tf",
		Annotations:       map[string]string{moreFormats: strings.Join(iamcode.Formats(), " ")},
		ValidArgsFunction: g.completeReference(cluster.IssuerKinds()),
		RunE:              f.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&f.files, "filename", "f", nil, "Read the issuers and attachments from this manifest, or with - from standard input. May be repeated")
	flags.StringVar(&f.facts.ClusterName, "cluster-name", "", "Confine the policy to this cluster's certificates (default: the controller's, or with -f any)")
	flags.StringVar(&f.facts.Account, "account", "", "The account that holds the certificates (default: the issuer's, if known)")
	flags.StringVar(&f.facts.Principal, "principal", "", "ARN of the user or role that assumes the issuer's roles")
	flags.StringVar(&f.facts.OIDCIssuer, "oidc-issuer", "", "URL of the cluster's OIDC issuer, for webIdentity and --irsa (default: the cluster's)")
	flags.StringVar(&f.facts.ResourceNamespace, "cluster-resource-namespace", "", "Holds a cluster issuer's ServiceAccount (default: the controller's, or cert-manager)")
	flags.StringVar(&f.code.EKSCluster, "eks-cluster", "", "For code: the cluster's name in EKS (default: --cluster-name)")
	flags.StringVar(&f.code.ClusterAccount, "cluster-account", "", "For code: the account that the cluster is in (default: that of an issuer without auth)")
	flags.StringVar(&f.code.InAccount, "in-account", "", "For code: print the roles of this account (default: the cluster's account)")
	flags.StringVar(&f.serviceAccount, "service-account", "", "For code: the controller's ServiceAccount (default: the install's, or cert-manager/aws-acm-issuer)")
	flags.StringVar(&f.code.RoleName, "role-name", "", "For code: the name of the controller's role (default: aws-acm-issuer-<EKS cluster>)")
	flags.BoolVar(&f.code.IRSA, "irsa", false, "For code: use IRSA, and not EKS Pod Identity")
	return cmd
}

func (f *iamFlags) run(cmd *cobra.Command, args []string) error {
	if (len(f.files) == 0) == (len(args) == 0) {
		return errors.New("name each issuer as <kind>/<name>, or pass their manifests with -f")
	}
	if f.serviceAccount != "" {
		var complete bool
		if f.code.Namespace, f.code.ServiceAccount, complete = strings.Cut(f.serviceAccount, "/"); !complete {
			return errors.New("write --service-account as <namespace>/<name>")
		}
	}
	if err := f.facts.Check(); err != nil {
		return err
	}
	read := f.fromFiles
	if len(args) > 0 {
		read = f.fromCluster
	}
	issuers, err := read(cmd, args)
	if err != nil {
		return err
	}
	if !slices.Contains(iamcode.Formats(), f.format) {
		policies := iampolicy.Generate(f.facts, issuers...)
		printNotes(cmd, policies.Notes)
		return f.print(cmd, policies)
	}
	stack, err := iamcode.NewStack(f.code, f.facts, issuers)
	if err != nil {
		return err
	}
	printNotes(cmd, stack.Notes)
	return stack.Write(cmd.OutOrStdout(), f.format)
}

func printNotes(cmd *cobra.Command, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "Note:", report.Printable(note))
	}
}

// fromCluster reads the issuers that the arguments name, and fills in the flags that the cluster can answer.
func (f *iamFlags) fromCluster(cmd *cobra.Command, args []string) (issuers []issuer.Issuer, _ error) {
	c, namespace, err := f.connect()
	if err != nil {
		return nil, err
	}
	refs, err := cluster.IssuerKinds().ParseAll(namespace, args)
	if err != nil {
		return nil, err
	}
	for _, ref := range refs {
		by, err := c.Issuer(cmd.Context(), ref)
		if err != nil {
			return nil, err
		}
		issuers = append(issuers, by)
	}
	if err := f.facts.ReadAttachments(cmd.Context(), c, namespace); err != nil {
		return nil, err
	}
	install, err := f.facts.FillIn(cmd.Context(), c)
	if f.serviceAccount == "" {
		f.code.Namespace, f.code.ServiceAccount = install.ServiceAccount.Namespace, install.ServiceAccount.Name
	}
	return issuers, err
}

func (f *iamFlags) fromFiles(cmd *cobra.Command, _ []string) (issuers []issuer.Issuer, _ error) {
	namespace, _, err := f.kubeconfig.Namespace()
	if err != nil && !clientcmd.IsEmptyConfig(err) {
		return nil, err
	}
	for _, file := range f.files {
		manifest, err := readFile(cmd, file)
		if err != nil {
			return nil, err
		}
		found, err := f.facts.ReadManifest(bytes.NewReader(manifest), cmp.Or(namespace, metav1.NamespaceDefault))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		issuers = append(issuers, found...)
	}
	if len(issuers) == 0 {
		return nil, errors.New("the manifests have attachments and no issuer; also pass the issuer's manifest with -f")
	}
	return issuers, nil
}

func readFile(cmd *cobra.Command, name string) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(cmd.InOrStdin())
	}
	return os.ReadFile(name)
}
