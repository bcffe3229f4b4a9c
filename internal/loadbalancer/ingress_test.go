package loadbalancer

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/loadbalancer/plan"
)

func TestWhatAnIngressServesWithoutAnARN(t *testing.T) {
	const (
		ports    = listenPortsAnnotation + ": "
		redirect = sslRedirectAnnotation + ": '443'"
		both     = ports + `'[{"HTTP": 80}, {"HTTPS": 443}]'`
		nothing  = "builds nothing"
		noHTTPS  = "NoHTTPSListener"
	)
	for name, tc := range map[string]struct {
		annotations             string
		open                    []int
		serves, warning, advice string
	}{
		"no ports":                      {serves: "plain HTTP on port 80"},
		"an HTTPS port":                 {annotations: both + ", " + redirect, serves: "picks certificates from ACM"},
		"no HTTPS port":                 {annotations: ports + `'[{"HTTP": 80}]'`, serves: "plain HTTP", warning: noHTTPS},
		"HTTP overrides HTTPS":          {annotations: ports + `'[{"HTTPS": 443}, {"HTTP": 443}]'`, serves: "plain HTTP", warning: noHTTPS},
		"not JSON":                      {annotations: ports + "'443'", serves: nothing, warning: noHTTPS},
		"an empty list":                 {annotations: ports + "'[]'", serves: nothing, warning: noHTTPS},
		"a protocol in lower case":      {annotations: ports + `'[{"HTTPS": 443}, {"http": 80}]'`, serves: nothing, warning: noHTTPS},
		"a redirect without ports":      {annotations: redirect, serves: nothing, advice: "NoHTTPListener"},
		"a redirect to another port":    {annotations: both + ", " + sslRedirectAnnotation + ": '8443'", serves: nothing, warning: noHTTPS},
		"a redirect that is no number":  {annotations: both + ", " + sslRedirectAnnotation + ": 'true'", serves: nothing, warning: noHTTPS},
		"a redirect to a member's port": {annotations: redirect, open: []int{443}, serves: "redirects to HTTPS"},
	} {
		m, list := &Member{Resource: Parse(object(t, Ingress, tc.annotations, ""), false)}, &plan.List{}
		m.checkPorts(list, m.Object.GetAnnotations()[sslRedirectAnnotation], tc.open)
		assert.Contains(t, list.WithoutARN, tc.serves, name)
		assert.Equal(t, tc.warning == noHTTPS, list.Refusal != nil, name)
		assert.Equal(t, tc.advice, reasons(m.Advice), name)
	}
}
