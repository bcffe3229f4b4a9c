package scenarios

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/cel-go/cel"
	lua "github.com/yuin/gopher-lua"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

// healthChecks are the settings for Argo CD and Flux in the manual.
type healthChecks struct {
	Data struct {
		Customizations string `json:"resource.customizations"`
	}
	Spec struct {
		HealthCheckExprs []struct{ Kind, Current string }
	}
}

func (w *world) healthChecks() (checks healthChecks) {
	root, err := sandbox.RepositoryRoot()
	w.NoError(err)
	page, err := os.ReadFile(filepath.Join(root, "docs", "tasks", "gitops.md"))
	w.NoError(err)
	for _, block := range regexp.MustCompile("(?ms)^```yaml\n(.*?)^```").FindAllSubmatch(page, -1) {
		earlier := slices.Clone(checks.Spec.HealthCheckExprs)
		checks.Spec.HealthCheckExprs = nil
		w.NoError(yaml.Unmarshal(block[1], &checks))
		checks.Spec.HealthCheckExprs = append(earlier, checks.Spec.HealthCheckExprs...)
	}
	return checks
}

// argoHealth runs the manual's script with the Lua that Argo CD uses. Like Argo CD, it gives the script no string library.
func (w *world) argoHealth(object *unstructured.Unstructured) string {
	var scripts map[string]map[string]string
	w.NoError(yaml.Unmarshal([]byte(w.healthChecks().Data.Customizations), &scripts))
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state)
	state.SetGlobal("obj", luaValue(state, object.Object))
	w.NoError(state.DoString(scripts[v1alpha1.Group+"/*"]["health.lua"]))
	return state.GetField(state.Get(-1), "status").String()
}

func luaValue(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch value := value.(type) {
	case string:
		return lua.LString(value)
	case int64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	case []any:
		for _, item := range value {
			table.Append(luaValue(state, item))
		}
	case map[string]any:
		for key, item := range value {
			table.RawSetString(key, luaValue(state, item))
		}
	default:
		return lua.LNil
	}
	return table
}

// fluxHealth evaluates the manual's expression as Flux does: without a type check, and with the object's fields as variables.
// For a kind with no expression, Flux asks kstatus.
func (w *world) fluxHealth(object *unstructured.Unstructured) string {
	env, err := cel.NewEnv()
	w.NoError(err)
	var text string
	for _, check := range w.healthChecks().Spec.HealthCheckExprs {
		if check.Kind == object.GetKind() {
			text = check.Current
		}
	}
	if text == "" {
		result, err := kstatus.Compute(object)
		w.NoError(err)
		return string(result.Status)
	}
	expression, issues := env.Parse(text)
	w.NoError(issues.Err())
	program, err := env.Program(expression)
	w.NoError(err)
	current, _, err := program.Eval(object.Object)
	w.NoError(err, "%v", object.Object)
	if current.Value() == true {
		return "Current"
	}
	return "InProgress"
}

// versionsOf returns a function that gives every version of the world's objects of a kind, until the first that meets a condition.
func (w *world) versionsOf(kind string) func(last func(*unstructured.Unstructured) bool) []*unstructured.Unstructured {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(v1alpha1.GroupVersion().WithKind(kind + "List"))
	scope := client.ListOption(client.InNamespace(w.namespace))
	if kind == v1alpha1.ClusterIssuerKind {
		scope = client.MatchingFields{"metadata.name": w.namespace}
	}
	ctx, cancel := context.WithTimeout(w.ctx, 2*patience)
	w.t.Cleanup(cancel)
	watcher, err := w.kube.Watch(ctx, list, &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}}, scope)
	w.NoError(err)
	return func(last func(*unstructured.Unstructured) bool) (versions []*unstructured.Unstructured) {
		for len(versions) == 0 || !last(versions[len(versions)-1]) {
			object, ok := (<-watcher.ResultChan()).Object.(*unstructured.Unstructured)
			w.True(ok, "the watch of %s has ended", kind)
			versions = append(versions, object)
		}
		return versions
	}
}

// verdicts returns a check's results for the versions, without repeats.
func verdicts(check func(*unstructured.Unstructured) string, versions []*unstructured.Unstructured) (results []string) {
	for _, version := range versions {
		results = append(results, check(version))
	}
	return slices.Compact(results)
}

func statusField(object *unstructured.Unstructured, field string) string {
	value, _, _ := unstructured.NestedString(object.Object, "status", field)
	return value
}

func TestHealthChecksFollowANewIssuer(t *testing.T) {
	w := newWorld(t)
	issuers, clusterIssuers := w.versionsOf(v1alpha1.IssuerKind), w.versionsOf(v1alpha1.ClusterIssuerKind)
	current := func(issuer *unstructured.Unstructured) bool { return w.fluxHealth(issuer) == "Current" }
	w.issuer("acm", free)
	w.clusterIssuer(free)
	for _, versions := range [][]*unstructured.Unstructured{issuers(current), clusterIssuers(current)} {
		w.Equal([]string{"InProgress", "Current"}, verdicts(w.fluxHealth, versions))
		w.Equal([]string{"Progressing", "Healthy"}, verdicts(w.argoHealth, versions))
	}

	w.issuer("acm", free, "auth: {secretRef: {name: missing}}")
	edited := issuers(func(issuer *unstructured.Unstructured) bool { return w.argoHealth(issuer) == "Degraded" })
	edited = slices.DeleteFunc(edited, func(issuer *unstructured.Unstructured) bool { return issuer.GetGeneration() == 1 })
	w.Equal([]string{"InProgress"}, verdicts(w.fluxHealth, edited))
	w.Equal([]string{"Progressing", "Degraded"}, verdicts(w.argoHealth, edited))
}

func TestHealthChecksFollowAHostReport(t *testing.T) {
	w := balancerWorld(t)
	reports := w.versionsOf("AWSACMHostReport")
	w.issuer("acm", free)
	arn := w.issue("web")
	w.ingress("web", attachTrue)
	w.serves("Ingress/web", arn)
	w.hostIs("Ingress/web", "web", v1alpha1.HostPending, "WaitingForLoadBalancer")
	w.buildBehindFirewall("web", arn)
	w.hostIs("Ingress/web", "web", v1alpha1.HostAttached, "")
	w.ingress("web", attachTrue, rules("web", "uncovered"))

	versions := reports(func(report *unstructured.Unstructured) bool { return w.argoHealth(report) == "Degraded" })
	w.Equal([]string{"Progressing", "Healthy", "Degraded"}, verdicts(w.argoHealth, versions))
	w.Equal([]string{"InProgress", "Current", "InProgress"}, verdicts(w.fluxHealth, versions))
}

func TestArgoCDSeesNoFaultInAChangeOfNames(t *testing.T) {
	w := newWorld(t)
	w.issuer("acm", free)
	w.issuerSays("acm", metav1.ConditionTrue)
	certificates := w.versionsOf(v1alpha1.CertificateKind)
	old := w.issue("app", "dnsNames: [old.$DOMAIN]")
	w.NoError(w.account.SetInUse(w.ctx, old, loadBalancer))
	w.certificate("app", "dnsNames: [new.$DOMAIN]")

	versions := certificates(func(certificate *unstructured.Unstructured) bool {
		return statusField(certificate, "state") == string(v1alpha1.StateSuperseded)
	})
	for _, version := range versions {
		w.Contains([]string{"Progressing", "Healthy"}, w.argoHealth(version), "%v", version.Object["status"])
	}
	w.Equal("Healthy", w.argoHealth(versions[len(versions)-1]))
}
