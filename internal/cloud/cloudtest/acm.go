// Package cloudtest is an ACM in memory, for the controllers' unit tests. It has the methods of cloud.ACM,
// and no delays, quotas or IAM. The end-to-end tests cover those, through the AWS SDK and the simulator.
package cloudtest

import (
	"crypto/x509"
	"fmt"
	"maps"
	"time"

	"k8s.io/utils/clock"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/keypair/keypairtest"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
)

const (
	// Account is the account of a new ACM.
	Account = "111122223333"
	// Region is the region of every ARN.
	Region = "us-east-1"
	// Lifetime is the Lifetime of a new ACM.
	Lifetime = 198 * 24 * time.Hour

	gateWidth = 1
)

// Certificate is one certificate in the fake. A test may change any field.
type Certificate struct {
	cloud.Certificate
	Tags ownership.Tags
	// Pair is nil until the certificate is issued.
	Pair *keypair.Pair
}

// ACM is the fake. It is not safe for concurrent use.
type ACM struct {
	// AccountID is the account that the calls act in.
	AccountID string
	// Lifetime is how long the next certificates are valid.
	Lifetime time.Duration
	// Certificates holds the certificates by ARN.
	Certificates map[string]*Certificate
	// Calls counts the calls by ACM operation, such as RequestCertificate. Failed calls count too.
	Calls map[string]int
	// Errors holds, by ACM operation, the error that its calls return. Such a call changes nothing, unless the error is LostReply.
	Errors map[string]error
	// Recent holds, by ARN, the tags that RecentTags returns.
	Recent map[string]ownership.Tags

	clock             clock.PassiveClock
	ca                *keypairtest.Certificate
	made              int
	byToken           map[string]string
	deleted           map[string]bool
	requests, imports *cloud.Gate
}

// NewACM returns an ACM with no certificates. Each of its gates has one place per namespace.
func NewACM(clock clock.PassiveClock) *ACM {
	now := clock.Now()
	root := keypairtest.NewCA("Root", keypairtest.Validity(now.AddDate(-10, 0, 0), now.AddDate(10, 0, 0)))
	return &ACM{
		AccountID:    Account,
		Lifetime:     Lifetime,
		Certificates: map[string]*Certificate{},
		Calls:        map[string]int{},
		Errors:       map[string]error{},
		clock:        clock,
		ca:           root.Intermediate("Issuing CA", keypairtest.Validity(root.X509.NotBefore, root.X509.NotAfter)),
		byToken:      map[string]string{},
		deleted:      map[string]bool{},
		requests:     cloud.NewGate(gateWidth),
		imports:      cloud.NewGate(gateWidth),
	}
}

// AddPending adds a certificate that waits for validation, without counting a call.
func (a *ACM) AddPending(order cloud.Order, tags ownership.Tags) *Certificate {
	certificate := a.add(order.Summary(), tags)
	certificate.CAARN = order.CAARN
	if order.CAARN == "" {
		certificate.CNAMEs = ValidationRecords(order.Names)
	}
	return certificate
}

// AddIssued adds a certificate that ACM has issued, without counting a call.
func (a *ACM) AddIssued(order cloud.Order, tags ownership.Tags) *Certificate {
	certificate := a.AddPending(order, tags)
	a.Issue(certificate.ARN)
	return certificate
}

// AddImported adds an imported certificate, without counting a call.
func (a *ACM) AddImported(pair *keypair.Pair, tags ownership.Tags) *Certificate {
	algorithm, _ := keypair.Algorithm(pair.Leaf.PublicKey)
	certificate := a.add(cloud.Summary{Kind: cloud.KindImported, KeyAlgorithm: algorithm}, tags)
	a.setPair(certificate, pair)
	return certificate
}

// Issue gives a requested certificate a new key and serial. It ends the validation, or the renewal that is running.
func (a *ACM) Issue(arn string) {
	certificate, now := a.Certificates[arn], a.clock.Now()
	options := []keypairtest.Option{keypairtest.Names(certificate.Names[0], certificate.Names[1:]...), keypairtest.Validity(now, now.Add(a.Lifetime))}
	switch certificate.KeyAlgorithm {
	case "RSA_2048":
		options = append(options, keypairtest.Key(keypairtest.RSAKey(2048)))
	case "EC_secp384r1":
		options = append(options, keypairtest.Key(keypairtest.ECKey(384)))
	}
	if certificate.Pair != nil {
		certificate.Renewal = cloud.Renewal{Status: cloud.RenewalSucceeded, UpdatedAt: now}
	}
	leaf := a.ca.Leaf(options...)
	a.setPair(certificate, &keypair.Pair{Leaf: leaf.X509, Chain: []*x509.Certificate{a.ca.X509}, Key: leaf.Key})
}

func (a *ACM) add(summary cloud.Summary, tags ownership.Tags) *Certificate {
	a.made++
	summary.ARN = fmt.Sprintf("arn:aws:acm:%s:%s:certificate/%08d", Region, a.AccountID, a.made)
	summary.CreatedAt = a.clock.Now()
	certificate := &Certificate{Certificate: cloud.Certificate{Summary: summary}, Tags: ownership.Tags{}}
	maps.Copy(certificate.Tags, tags)
	a.Certificates[summary.ARN] = certificate
	return certificate
}

func (a *ACM) setPair(certificate *Certificate, pair *keypair.Pair) {
	certificate.Pair, certificate.Status, certificate.IssuedAt = pair, cloud.StatusIssued, a.clock.Now()
	certificate.Names, certificate.Serial = keypair.Names(pair.Leaf), keypair.Serial(pair.Leaf.SerialNumber)
	certificate.NotBefore, certificate.NotAfter = pair.Leaf.NotBefore, pair.Leaf.NotAfter
}
