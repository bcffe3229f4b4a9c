package scenarios

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	cmapi "github.com/cert-manager/cert-manager/pkg/apis/certmanager/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/node"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// podIdentityWorld has the controller to itself, and starts it with no credentials but those of a Pod Identity agent.
func podIdentityWorld(t *testing.T) (*world, *node.Agent) {
	w := shared.world(t, shared.aws.Account(control.DefaultAccountID))
	agent := node.StartAgent(t, w.account)
	w.restartWith(withPodIdentity(agent))
	return w, agent
}

func withPodIdentity(agent *node.Agent) sandbox.ControllerOptions {
	return sandbox.ControllerOptions{Env: agent.Env(), UnsetEnv: []string{"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"}}
}

func (w *world) deployQuickStart(file string, agent *node.Agent) {
	template, err := os.ReadFile(file)
	w.NoError(err)
	w.deploy(strings.NewReplacer(
		"{Ref: ClusterName}", "prod", "{Ref: Namespace}", sandbox.Namespace, "{Ref: ServiceAccount}", sandbox.Release, "Fn::Sub: arn:${AWS::Partition}", "arn:aws",
	).Replace(string(template)), w.account, agent)
}

// deploy does in the simulator what CloudFormation does with a template of roles, policies and a Pod Identity association.
func (w *world) deploy(template string, account *control.Account, agent *node.Agent) {
	var stack struct {
		Resources map[string]struct {
			Type       string
			Properties struct {
				RoleName, ClusterName, Namespace, ServiceAccount string
				AssumeRolePolicyDocument, PolicyDocument         json.RawMessage
				Policies                                         []struct{ PolicyDocument json.RawMessage }
				Roles                                            []struct{ Ref string }
				RoleArn                                          map[string][]string
			}
		}
	}
	w.NoError(yaml.Unmarshal([]byte(template), &stack), template)
	arns := map[string]string{}
	for id, resource := range stack.Resources {
		if resource.Type != "AWS::IAM::Role" {
			continue
		}
		role := control.Role{Name: cmp.Or(resource.Properties.RoleName, w.namespace), TrustPolicy: string(resource.Properties.AssumeRolePolicyDocument)}
		for _, inline := range resource.Properties.Policies {
			role.Policy = string(inline.PolicyDocument)
		}
		for _, policy := range stack.Resources {
			if roles := policy.Properties.Roles; len(roles) > 0 && roles[0].Ref == id {
				role.ManagedPolicies = append(role.ManagedPolicies, string(policy.Properties.PolicyDocument))
			}
		}
		w.True(role.Policy != "" || role.ManagedPolicies != nil, "the simulator lets a role without a policy do everything")
		arns[id] = w.role(account, role)
	}
	if association, found := stack.Resources["PodIdentityAssociation"]; found {
		p := association.Properties
		agent.Associate(node.Association{Cluster: p.ClusterName, Namespace: p.Namespace, ServiceAccount: p.ServiceAccount, Role: arns[p.RoleArn["Fn::GetAtt"][0]]})
	}
}

func TestTheQuickStartsRole(t *testing.T) {
	w, agent := podIdentityWorld(t)
	by := w.clusterIssuer(exported, "auth: null", "deletion: {delay: 1s}")
	w.eventually(func(w *world) {
		conditions := get[v1alpha1.AWSACMClusterIssuer](w.in(""), w.namespace).Status.Conditions
		w.NotEmpty(conditions)
		w.Equal(metav1.ConditionFalse, conditions[0].Status)
		w.says(conditions[0].Message, "no EKS Pod Identity association")
	})

	root, err := sandbox.RepositoryRoot()
	w.NoError(err)
	w.deployQuickStart(filepath.Join(root, "config", "cloudformation", "quickstart.yaml"), agent)
	w.issue("app", by)
	remove[cmapi.Certificate](w, "app")
	w.eventually(func(w *world) { w.Empty(w.ours()) })
}

func TestGeneratedRolesChainFromPodIdentity(t *testing.T) {
	w, agent := podIdentityWorld(t)
	away := w.newAccount()
	zone := w.createZone(away, control.Zone{Name: "$NS.org"})
	by := w.clusterIssuer("auth: {assumeRole: {roleARN: 'arn:aws:iam::$ACCOUNT:role/$NS-acm'}}", withSolvers(
		"{selector: {dnsZones: [$DOMAIN]}, route53: {auth: {}}}",
		"{route53: {auth: {assumeRole: {roleARN: 'arn:aws:iam::"+away.ID+":role/dns', externalID: agreed}}}}"))

	for _, account := range []*control.Account{away, w.account} {
		run := w.plugin("iam-policy", "acmciss/$NS", "-o", "cloudformation", "--cluster-account", "$ACCOUNT", "--in-account", account.ID, "--role-name", "$NS")
		w.Zero(run.exit, run.stderr)
		w.deploy(run.stdout, account, agent)
	}
	w.issue("app", by, "dnsNames: [app.$DOMAIN, app.$NS.org]")
	w.Len(w.cnames(w.account, w.zone), 1)
	w.Len(w.cnames(away, zone), 1)
}
