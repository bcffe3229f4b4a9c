package planner_test

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/acmcert"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud/cloudtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/issuer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/listener"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/planner/plannertest"
)

var update = flag.Bool("update", false, "rewrite the plans in testdata")

const (
	// planMark ends a case's objects. The expected plan follows it.
	planMark    = "--- # The plan\n|\n"
	listenerARN = "arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/lb/1/1"
)

// TestCases plans the objects of each file in testdata. The README there describes the format.
func TestCases(t *testing.T) {
	files, err := filepath.Glob("testdata/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			content, err := os.ReadFile(file)
			require.NoError(t, err)
			objects, want, _ := strings.Cut(string(content), planMark)
			c := &testCase{Cluster: plannertest.NewCluster(t), t: t, arns: map[string]string{"listener": listenerARN}}
			for document := range strings.SplitSeq(objects, "\n---\n") {
				c.apply(document)
			}
			got := c.plans()
			if *update {
				require.NoError(t, os.WriteFile(file, []byte(objects+planMark+got), 0o600))
				return
			}
			assert.Equal(t, want, got)
		})
	}
}

// aws is the document that says what AWS has.
type aws struct {
	Certificates []certificate
	Listener     *struct {
		Default, Consent string
		List             []string
	}
}

type certificate struct {
	ARN, Secret, Issuer, State, For, Key string
	Names                                []string
	SelfSigned, Attached, Existing       bool
	Days                                 int
	// Next are the names of a self-signed certificate that is about to be imported for the Secret.
	Next []string
}

type testCase struct {
	*plannertest.Cluster
	t *testing.T
	// arns maps the short names to real ARNs.
	arns     map[string]string
	aws      aws
	acmCerts map[string]*acmcert.ACMCertificate
}

func (c *testCase) apply(document string) {
	if strings.Contains(document, "\ncertificates:") || strings.HasPrefix(document, "certificates:") {
		require.NoError(c.t, yaml.UnmarshalStrict([]byte(document), &c.aws))
		c.acmCerts = map[string]*acmcert.ACMCertificate{}
		for _, described := range c.aws.Certificates {
			c.addCertificate(described)
		}
		return
	}
	document = os.Expand(document, func(name string) string {
		require.Contains(c.t, c.arns, name)
		return c.arns[name]
	})
	object := &unstructured.Unstructured{}
	require.NoError(c.t, yaml.Unmarshal([]byte(document), object))
	c.Clock.Step(time.Second)
	c.Create(object)
}

func (c *testCase) selfSigned(names []string, days int, key string) *keypairtest.Certificate {
	now := c.Clock.Now()
	options := []keypairtest.Option{keypairtest.Names(names[0], names[1:]...), keypairtest.Validity(now, now.AddDate(0, 0, cmp.Or(days, 90)))}
	if key != "ECDSA" {
		options = append(options, keypairtest.Key(keypairtest.RSAKey(2048)))
	}
	return keypairtest.SelfSigned(options...)
}

func (c *testCase) addCertificate(described certificate) {
	c.Clock.Step(time.Second)
	var arn string
	switch {
	case described.Secret == "" && described.SelfSigned:
		leaf := c.selfSigned(described.Names, described.Days, described.Key)
		arn = c.ACM.AddImported(&keypair.Pair{Leaf: leaf.X509, Key: leaf.Key}, nil).ARN
	case described.Secret == "":
		arn = c.ACM.AddIssued(cloud.Order{Names: described.Names, KeyAlgorithm: "RSA_2048"}, nil).ARN
	case described.SelfSigned:
		arn = c.Import(described.Secret, "~import-cluster-issuers: import", c.selfSigned(described.Names, described.Days, described.Key))
	case described.State == "Pending":
		c.Request(described.Secret, cmp.Or(described.Issuer, "free"), described.Names...)
	default:
		arn = c.Issue(described.Secret, cmp.Or(described.Issuer, "free"), described.Names...)
	}
	if described.For != "" {
		c.Apply("Certificate", described.Secret, fmt.Sprintf("~created-for: %s/%s", described.For, plannertest.Key(described.Secret).Name), "")
		made := c.Object("Certificate", described.Secret)
		c.Update(made, func() { made.SetLabels(map[string]string{v1alpha1.ShimLabel: "true"}) })
	}
	if arn != "" {
		c.arns[described.ARN] = arn
		c.setState(described, c.ACM.Certificates[arn])
	}
}

func (c *testCase) setState(described certificate, inACM *cloudtest.Certificate) {
	if described.Attached {
		inACM.InUse, inACM.InUseBy = true, []string{cloud.LoadBalancerOf(listenerARN)}
	}
	if described.State != "" {
		inACM.Status = cloud.Status(strings.ToUpper(described.State))
	}
	acmCerts, err := c.Store.WithARN(c.t.Context(), inACM.ARN)
	require.NoError(c.t, err)
	for _, acmCert := range acmCerts {
		c.acmCerts[described.ARN] = acmCert
		c.UpdateStatus(acmCert, func() {
			acmCert.Status.InUseBy, acmCert.Status.Existing, acmCert.Status.NotAfter.Time = inACM.InUseBy, described.Existing, inACM.NotAfter
			acmCert.Status.State = v1alpha1.State(cmp.Or(described.State, string(v1alpha1.StateIssued)))
		})
		if described.State != "" {
			c.Block(acmCert, described.State)
		}
		if c.aws.Listener != nil && slices.Contains(c.aws.Listener.List, described.ARN) {
			require.NoError(c.t, c.Store.NoteListener(c.t.Context(), acmCert, listenerARN, true))
			c.Get(acmCert)
		}
	}
}

// elb is the listener of a case, which a plan only reads.
type elb struct {
	listener.ELB
	*testCase
}

func (e elb) Certificates(context.Context, string, time.Duration) (*cloud.ListenerCertificates, error) {
	found := &cloud.ListenerCertificates{Default: e.arns[e.aws.Listener.Default]}
	for _, name := range e.aws.Listener.List {
		found.List = append(found.List, e.arns[name])
	}
	return found, nil
}

func (e elb) Tags(context.Context, string, time.Duration) (*cloud.ListenerTags, error) {
	return &cloud.ListenerTags{Listener: map[string]string{ownership.ConsentTag: cmp.Or(e.aws.Listener.Consent, "prod")}}, nil
}

// plans describes the plan of each load balancer, and what would become of each import that is about to change.
func (c *testCase) plans() string {
	ctx, text := c.t.Context(), &strings.Builder{}
	clients := listener.AWS{ELB: elb{testCase: c}, ACM: c.ACM}
	c.Planner.Open = func(context.Context, issuer.Issuer) (listener.AWS, error) { return clients, nil }
	keys, err := c.LoadBalancers.All(ctx)
	require.NoError(c.t, err)
	for _, key := range keys {
		b, err := c.LoadBalancers.Read(ctx, key)
		require.NoError(c.t, err)
		made, err := c.Planner.Plan(ctx, b, planner.Location{Region: cloudtest.Region, Account: cloudtest.Account})
		require.NoError(c.t, err)
		describePlan(text, made)
		describeFaults(text, b)
	}
	if c.aws.Listener != nil {
		made, err := c.Planner.PlanListener(ctx, clients, listenerARN, 0)
		require.NoError(c.t, err)
		describePlan(text, made.Plan)
		c.describeDefaults(text, made)
	}
	for _, described := range c.aws.Certificates {
		if described.Next != nil {
			c.describeImport(text, described)
		}
	}
	var short []string
	for _, name := range slices.Sorted(maps.Keys(c.arns)) {
		short = append(short, c.arns[name], "${"+name+"}")
	}
	return strings.NewReplacer(short...).Replace(text.String())
}

func describePlan(text *strings.Builder, made *plan.Plan) {
	for _, a := range made.Assignments {
		var ports []string
		for _, listener := range a.List.Listeners {
			ports = append(ports, fmt.Sprint(listener.Port))
		}
		fmt.Fprintf(text, "  %s", strings.TrimSpace(a.List.Owner.Name+" "+a.List.Name))
		if a.List.Name == "" && ports[0] != "0" {
			fmt.Fprintf(text, " on %s", strings.Join(ports, ", "))
		}
		fmt.Fprintf(text, ": %s", cmp.Or(strings.Join(a.ARNs, " "), "no ARN"))
		if a.Borrowed != "" {
			text.WriteString(" (borrowed)")
		}
		text.WriteString("\n")
		for _, h := range a.Outcomes {
			describeHost(text, a, h)
		}
		for _, problem := range slices.Concat(a.Faults, a.Advice) {
			fmt.Fprintf(text, "    %s: %s\n", problem.Reason, problem.Message)
		}
	}
}

func describeHost(text *strings.Builder, a *plan.Assignment, h *plan.Outcome) {
	fmt.Fprintf(text, "    %s", h)
	if h.Owner != a.List.Owner {
		fmt.Fprintf(text, " (%s)", h.Owner.Name)
	}
	fmt.Fprintf(text, ": %s", h.State)
	if h.Serving != nil {
		fmt.Fprintf(text, ", gets %s", h.Serving.ARN)
	}
	if h.Owner.Issuer != "" {
		text.WriteString(map[plan.Order]string{plan.Covered: ", on no Certificate", plan.Withheld: ", nothing is bought", plan.Undecided: ", waits for an import", plan.Needed: ", on a Certificate"}[h.Order])
	}
	text.WriteString("\n")
	if h.Problem != nil && !slices.Contains(a.Faults, h.Problem) {
		fmt.Fprintf(text, "      %s: %s\n", h.Problem.Reason, h.Problem.Message)
	}
}

func describeFaults(text *strings.Builder, b *loadbalancer.Balancer) {
	for _, m := range b.Members {
		for _, problem := range slices.Concat(m.Faults, m.Advice) {
			fmt.Fprintf(text, "  %s: %s: %s\n", m.Key, problem.Reason, problem.Message)
		}
	}
}

func (c *testCase) describeDefaults(text *strings.Builder, made *planner.ListenerPlan) {
	attachments, err := c.Store.AttachmentsTo(c.t.Context(), listenerARN)
	require.NoError(c.t, err)
	for _, attachment := range attachments {
		own := made.ByAttachment[plannertest.Key(attachment.Namespace+"/"+attachment.Name)]
		if attachment.Spec.Listener.Default {
			stays, problem := made.FormerDefault(own.List, c.arns[c.aws.Listener.Default], own.Outcomes[0].Chosen.ARN)
			fmt.Fprintf(text, "  The former default stays in the list: %t\n", stays)
			if problem != nil {
				fmt.Fprintf(text, "    %s: %s\n", problem.Reason, problem.Message)
			}
		}
	}
}

func (c *testCase) describeImport(text *strings.Builder, described certificate) {
	acmCert, chain := c.acmCerts[described.ARN], c.selfSigned(described.Next, 0, "").ChainPEM()
	fmt.Fprintf(text, "  Importing %v for %s: ", described.Next, described.Secret)
	host, err := c.Planner.CapturedByReimport(c.t.Context(), c.ACM, acmCert, chain)
	require.NoError(c.t, err)
	switch wait := c.Planner.CheckDiscovery(c.t.Context(), c.ACM, acmCert, chain); {
	case wait != nil:
		fmt.Fprintf(text, "waits\n    %v\n", wait)
	case host != "":
		fmt.Fprintf(text, "goes to a new ARN, because of %s\n", host)
	default:
		text.WriteString("keeps its ARN\n")
	}
}
