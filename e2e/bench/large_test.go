package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/acm"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/sandbox"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
)

func BenchmarkThousand(b *testing.B) {
	thousand := batch{"thousand", 1000}
	u := newRig(b).run(thousand, thousand.certificate)
	reportIssuance("Issue 1,000", u, thousand.size)
	atMost("Issue 1,000 with EC keys: time over the floor of 200 s", u.took.Seconds()/200, 1.25, "times")
}

// BenchmarkFullAccount grows one cluster to 2,500 certificates, each with an Ingress.
func BenchmarkFullAccount(b *testing.B) {
	r := newRig(b)
	r.rest(quiet)
	empty := r.memory("VmRSS")
	first, backlog, thousand, last := batch{"first", 250}, batch{"backlog", 1000}, batch{"thousand", 1000}, batch{"last", 250}
	small := r.stage("The first 250", first, empty, 250)

	r.run(backlog, backlog.certificate)
	r.create(backlog, backlog.ingress)
	r.create(thousand, thousand.ingress)
	reportIssuance("Issue 1,000 more, with Ingresses", r.run(thousand, thousand.certificate), thousand.size)
	atMost("From ACM issuing to the ARN on the Ingress: median of 1,000", r.attachLatency(thousand).Seconds(), 3, "s")
	large := r.stage("The last 250", last, empty, 2500)
	show("time per certificate, 2,500 over 250", fmt.Sprintf("%.2f", large.took.Seconds()/small.took.Seconds()))
	show("calls per certificate, 2,500 over 250", fmt.Sprintf("%.2f", float64(large.calls)/float64(small.calls)))

	r.restWithReports(2500, 6)
	r.restartAmongOthers()
}

// BenchmarkBacklog has a Certificate arrive behind 1,000 of another namespace: first in cert-manager's queues, and then in ours.
func BenchmarkBacklog(b *testing.B) {
	r := newRig(b)
	// Make ACM slow to issue, as it can be. Otherwise cert-manager is the bottleneck, and no backlog forms in our queues.
	r.NoError(r.account.HoldValidation(r.ctx, true))
	backlog, before := batch{"backlog", 1500}, r.read()
	waiting := func() int { return backlog.size - r.since(before).operations["RequestCertificate"] }
	r.create(backlog, backlog.certificate)
	show("certificates not yet requested", waiting())
	atMost("One Certificate behind a backlog that cert-manager still has", r.requestLatency("early").Seconds(), 5, "s")
	show("certificates not yet requested", waiting())
	atMost("One Certificate behind a backlog that waits for ACM", r.requestLatency("late").Seconds(), 5, "s")
}

// stage issues a batch, with Ingresses, and reports what each certificate so far costs in memory.
func (r *rig) stage(what string, b batch, empty float64, total int) use {
	r.create(b, b.ingress)
	u := r.run(b, b.certificate)
	reportIssuance(what, u, b.size)
	show("median from ACM issuing to the Ingress", r.attachLatency(b).Round(10*time.Millisecond))
	r.rest(quiet)
	show("KiB of resident memory per certificate", int((r.memory("VmRSS")-empty)*1024/float64(total)))
	return u
}

func (r *rig) restartAmongOthers() {
	r.NoError(r.StopController())
	r.importOthers(10_000)

	start := time.Now()
	before, _ := r.account.Stats(r.ctx)
	r.NoError(r.StartController(r.ctx, sandbox.ControllerOptions{}))
	r.requestLatency("restarted")
	atMost("Restart with 2,500 of ours and 10,000 others: new work requested in", time.Since(start).Seconds(), 10, "s")
	r.awaitARNs(batch{"restarted", 1})
	show("issued in", time.Since(start).Round(100*time.Millisecond))
	u, _ := r.rest(time.Minute)
	after, _ := r.account.Stats(r.ctx)
	costly := -2 // The new certificate's request and export.
	for _, operation := range []string{"RequestCertificate", "ExportCertificate", "ImportCertificate", "RenewCertificate"} {
		costly += after.Calls[operation] - before.Calls[operation]
	}
	atMost("Restart: requests, exports and imports for the old certificates", float64(costly), 0, "calls")
	show("calls in the next minute", u.operations)
	show("resident MiB", r.memory("VmRSS"))
	show("peak MiB", r.memory("VmHWM"))
}

// importOthers fills the account with certificates of another tool.
func (r *rig) importOthers(count int) {
	tool, other := r.otherTool(), keypairtest.SelfSigned(keypairtest.Names("other.example.org"))
	input := acm.ImportCertificateInput{Certificate: other.ChainPEM(), PrivateKey: keypairtest.PKCS8(other.Key)}
	r.NoError(r.account.Configure(r.ctx, func(s *control.Settings) { s.RateScale = 0 }))
	r.NoError(inParallel(count, func(int) error {
		_, err := tool.ImportCertificate(r.ctx, new(input))
		return err
	}))
	r.NoError(r.account.Configure(r.ctx, func(s *control.Settings) { s.RateScale = 1 }))
}
