package scenarios

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"sigs.k8s.io/yaml"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
)

const (
	runbook = "https://example.com/troubleshooting"
	// haste divides the "for" of each rule. Apart from that and the intervals of one second, Prometheus has the chart's rules as they are.
	haste = 30
)

// prometheus is the URL of a real Prometheus that scrapes the controller.
type prometheus string

// startPrometheus returns once the controller has been scraped.
func (w *world) startPrometheus() prometheus {
	program, err := exec.LookPath("prometheus")
	w.NoError(err, `"make tools" fetches it into .cache/bin`)
	address, err := sandbox.FreeAddress()
	w.NoError(err)
	target, err := url.Parse(w.MetricsURL())
	w.NoError(err)
	dir, name, p := w.t.TempDir(), "prometheus-"+w.namespace, prometheus("http://"+address)
	// A scrape may take no longer than the interval, and one that fails starts each "for" again.
	config := fmt.Sprintf(`{global: {scrape_interval: 5s, evaluation_interval: 1s}, rule_files: [rules.yaml],
		scrape_configs: [{job_name: controller, static_configs: [{targets: [%q]}]}]}`, target.Host)
	w.NoError(os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(config), 0o600))
	w.NoError(os.WriteFile(filepath.Join(dir, "rules.yaml"), w.hastenedRules(), 0o600))

	w.t.Cleanup(func() { assert.NoError(w.t, w.Kill(name)) })
	w.NoError(w.Run(w.ctx, sandbox.Program{
		Name: name, Path: program, Ready: sandbox.HTTPReady(http.DefaultClient, string(p)+"/-/ready"),
		Args: []string{"--web.listen-address=" + address, "--config.file=" + filepath.Join(dir, "config.yaml"), "--storage.tsdb.path=" + filepath.Join(dir, "data")},
	}))
	w.eventually(func(w *world) { w.NotEmpty(w.query(p, "up == 1")) })
	return p
}

func (w *world) hastenedRules() []byte {
	root, err := sandbox.RepositoryRoot()
	w.NoError(err)
	const values = "clusterName=test,metrics.prometheusRule.enabled=true,metrics.prometheusRule.job=controller,metrics.prometheusRule.runbookURL=" + runbook
	rendered, err := w.Helm(w.ctx, "template", filepath.Join(root, "charts", sandbox.Release), "--show-only=templates/prometheusrule.yaml", "--set", values)
	w.NoError(err)
	var object struct {
		Spec struct {
			Groups []struct {
				Name  string           `json:"name"`
				Rules []map[string]any `json:"rules"`
			} `json:"groups"`
		}
	}
	w.NoError(yaml.Unmarshal([]byte(rendered), &object))
	for _, group := range object.Spec.Groups {
		for _, rule := range group.Rules {
			wait, err := time.ParseDuration(strings.Replace(fmt.Sprint(rule["for"]), "1d", "24h", 1))
			w.NoError(err)
			rule["for"] = fmt.Sprint(int(wait.Seconds())/haste, "s")
		}
	}
	rules, err := yaml.Marshal(object.Spec)
	w.NoError(err)
	return rules
}

// query returns the labels of each series of a result.
func (w *world) query(p prometheus, expression string) (series []map[string]string) {
	var reply struct {
		Data struct {
			Result []struct{ Metric map[string]string }
		}
	}
	w.NoError(json.Unmarshal([]byte(w.scrape(string(p)+"/api/v1/query?query="+url.QueryEscape(w.expand(expression)))), &reply))
	for _, result := range reply.Data.Result {
		series = append(series, result.Metric)
	}
	return series
}

// everFired returns the labels of the alerts that have fired about the world's namespace or its neighbours.
func (w *world) everFired(p prometheus) []map[string]string {
	return w.query(p, `last_over_time(ALERTS{alertstate="firing", namespace=~"$NS.*"}[1h])`)
}

type alert struct {
	State               string
	Labels, Annotations map[string]string
}

// firing returns the alerts that fire about <host>.$DOMAIN.
func (w *world) firing(p prometheus, host string) []alert {
	var reply struct{ Data struct{ Alerts []alert } }
	w.NoError(json.Unmarshal([]byte(w.scrape(string(p)+"/api/v1/alerts")), &reply))
	return slices.DeleteFunc(reply.Data.Alerts, func(a alert) bool { return a.State != "firing" || a.Labels["host"] != host+"."+w.domain })
}

// fires waits for the one alert about <host>.$DOMAIN, which must name the host and link to its remedy.
func (w *world) fires(p prometheus, name, severity, host string) {
	w.t.Helper()
	w.eventually(func(w *world) {
		alerts := w.firing(p, host)
		w.Len(alerts, 1)
		labels, annotations := alerts[0].Labels, alerts[0].Annotations
		w.Equal([]string{name, severity, w.namespace}, []string{labels["alertname"], labels["severity"], labels["namespace"]})
		w.says(annotations["summary"], host+".$DOMAIN")
		w.Regexp("^"+runbook+"#.", annotations["runbook_url"])
	})
}
