package scenarios

import (
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

// The lifetimes of a self-signed certificate.
const (
	// tenYears makes AWS prefer it to any certificate that ACM has issued.
	tenYears = 3650 * control.Day
	// briefly is long enough for an import.
	briefly = 8 * time.Second
)

// selfSigned returns a certificate for each <host>.$DOMAIN.
func (w *world) selfSigned(lifetime time.Duration, hosts ...string) *keypairtest.Certificate {
	var names []string
	for _, host := range hosts {
		names = append(names, host+"."+w.domain)
	}
	now := time.Now()
	return keypairtest.SelfSigned(keypairtest.Names(names[0], names[1:]...), keypairtest.Validity(now.Add(-time.Hour), now.Add(lifetime)))
}

// importSelfSigned imports a Secret <host> for <host>.$DOMAIN, and returns its ARN.
func (w *world) importSelfSigned(host string) string {
	w.t.Helper()
	w.issuer("acm", imports)
	w.tlsSecret(host, w.selfSigned(tenYears, host).SecretData())
	return w.inStep(host)
}

// letExpire reimports the Secret of importSelfSigned with a brief life, and waits until ACM calls it expired.
func (w *world) letExpire(host string) {
	w.t.Helper()
	arn := w.arnOf(host)
	w.eventually(func(w *world) {
		// On a busy machine a certificate can expire before it is imported. Then it takes another.
		if left := time.Until(w.leaf(host).NotAfter); time.Until(w.inACM(arn).NotAfter) > briefly && (left > briefly || left < 0) {
			w.tlsSecret(host, w.selfSigned(briefly, host).SecretData())
		}
		w.Equal(control.StatusExpired, w.inACM(arn).Status)
	})
}
