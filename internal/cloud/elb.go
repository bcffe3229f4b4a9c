package cloud

import (
	"context"
	"path"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	elb "github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2"
	"github.com/aws/aws-sdk-go-v2/service/elasticloadbalancingv2/types"
	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	maxCachedListeners = 4096
	// listenerPageSize is the largest that Elastic Load Balancing allows.
	listenerPageSize = 400
)

// ListenerCertificates are the certificates of one listener. They must not be changed.
type ListenerCertificates struct {
	// Default is empty if the listener does not end TLS.
	Default string
	// List has the certificates that are chosen by SNI. It has the default only if that was added too.
	List []string
	Read time.Time
}

// ListenerTags are the tags of a listener and of its load balancer. They must not be changed.
type ListenerTags struct {
	Listener, LoadBalancer map[string]string
	Read                   time.Time
}

// elbShared is what all identities of one account and region have in common.
type elbShared struct {
	reads, writes *limiter
	breakers      breakers
	listeners     keyLocks
	certificates  *lru.Cache[string, *ListenerCertificates]
	tags          *lru.Cache[string, *ListenerTags]
}

func newELBShared(rates Rates) *elbShared {
	// lru.New fails only for a size that is not positive.
	certificates, _ := lru.New[string, *ListenerCertificates](maxCachedListeners)
	tags, _ := lru.New[string, *ListenerTags](maxCachedListeners)
	return &elbShared{reads: rates.limiter(elbReadRate), writes: rates.limiter(elbWriteRate), certificates: certificates, tags: tags}
}

// ELB is Elastic Load Balancing, as one identity sees it. Hold a listener's lock while reading or changing the listener.
type ELB struct {
	client *elb.Client
	*elbShared
}

func newELB(cfg aws.Config, shared *elbShared) *ELB {
	pace := paced(func(operation string) *limiter {
		if strings.HasPrefix(operation, "Describe") {
			return shared.reads
		}
		return shared.writes
	})
	return &ELB{client: elb.NewFromConfig(cfg, elb.WithAPIOptions(pace, shared.breakers.guard)), elbShared: shared}
}

// LockListener keeps this process from adding a certificate to a listener while it decides to remove one.
func (e *ELB) LockListener(ctx context.Context, listener string) (unlock func(), _ error) {
	return e.listeners.lock(ctx, listener)
}

// Certificates returns a listener's certificates, as they were at most maxAge ago and after this process last changed them.
func (e *ELB) Certificates(ctx context.Context, listener string, maxAge time.Duration) (*ListenerCertificates, error) {
	if cached, found := e.certificates.Get(listener); found && time.Since(cached.Read) < maxAge {
		return cached, nil
	}
	found := &ListenerCertificates{Read: time.Now()}
	pages := elb.NewDescribeListenerCertificatesPaginator(e.client, &elb.DescribeListenerCertificatesInput{ListenerArn: &listener, PageSize: aws.Int32(listenerPageSize)})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		for _, certificate := range page.Certificates {
			if arn := aws.ToString(certificate.CertificateArn); aws.ToBool(certificate.IsDefault) {
				found.Default = arn
			} else {
				found.List = append(found.List, arn)
			}
		}
	}
	e.certificates.Add(listener, found)
	return found, nil
}

// Tags returns the tags of a listener and of its load balancer, as they were at most maxAge ago.
func (e *ELB) Tags(ctx context.Context, listener string, maxAge time.Duration) (*ListenerTags, error) {
	if cached, found := e.tags.Get(listener); found && time.Since(cached.Read) < maxAge {
		return cached, nil
	}
	found := &ListenerTags{Listener: map[string]string{}, LoadBalancer: map[string]string{}, Read: time.Now()}
	out, err := e.client.DescribeTags(ctx, &elb.DescribeTagsInput{ResourceArns: []string{listener, LoadBalancerOf(listener)}})
	if err != nil {
		return nil, err
	}
	for _, description := range out.TagDescriptions {
		into := found.LoadBalancer
		if aws.ToString(description.ResourceArn) == listener {
			into = found.Listener
		}
		for _, tag := range description.Tags {
			into[aws.ToString(tag.Key)] = aws.ToString(tag.Value)
		}
	}
	e.tags.Add(listener, found)
	return found, nil
}

// Add puts a certificate in a listener's list. It is no error if the certificate is there already.
func (e *ELB) Add(ctx context.Context, listener, arn string) error {
	defer e.certificates.Remove(listener)
	_, err := e.client.AddListenerCertificates(ctx, &elb.AddListenerCertificatesInput{ListenerArn: &listener, Certificates: onlyCertificate(arn)})
	return err
}

// Remove takes a certificate out of a listener's list. AWS refuses that for the default certificate.
func (e *ELB) Remove(ctx context.Context, listener, arn string) error {
	defer e.certificates.Remove(listener)
	_, err := e.client.RemoveListenerCertificates(ctx, &elb.RemoveListenerCertificatesInput{ListenerArn: &listener, Certificates: onlyCertificate(arn)})
	return err
}

// SetDefault replaces a listener's default certificate, and leaves its other properties as they are.
func (e *ELB) SetDefault(ctx context.Context, listener, arn string) error {
	defer e.certificates.Remove(listener)
	_, err := e.client.ModifyListener(ctx, &elb.ModifyListenerInput{ListenerArn: &listener, Certificates: onlyCertificate(arn)})
	return err
}

// onlyCertificate leaves IsDefault out, because AWS refuses a request that has it.
func onlyCertificate(arn string) []types.Certificate {
	return []types.Certificate{{CertificateArn: &arn}}
}

// LoadBalancerOf returns the ARN of a listener's load balancer.
func LoadBalancerOf(listener string) string {
	return strings.Replace(path.Dir(listener), ":listener/", ":loadbalancer/", 1)
}

// HasAddress reports whether the load balancer with this ARN has this DNS name. The name's first label is the load balancer's own name
// followed by a number, and starts with internal- if the load balancer is internal.
func HasAddress(arn, address string) bool {
	_, resource, isBalancer := strings.Cut(arn, ":loadbalancer/")
	// A Classic Load Balancer has only a name. The others have app/<name>/<id> or net/<name>/<id>.
	if parts := strings.Split(resource, "/"); len(parts) == 3 {
		resource = parts[1]
	}
	label, _, _ := strings.Cut(strings.TrimPrefix(address, "internal-"), ".")
	return isBalancer && strings.EqualFold(resource, label[:max(0, strings.LastIndex(label, "-"))])
}
