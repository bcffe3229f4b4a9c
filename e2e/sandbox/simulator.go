package sandbox

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/route53"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
)

func (s *Sandbox) startSimulator(ctx context.Context, shared *Sandbox) error {
	if shared != nil {
		s.state.Addresses.Simulator, s.state.Addresses.DNS = shared.state.Addresses.Simulator, shared.state.Addresses.DNS
		return nil
	}
	if err := assignAddresses(&s.state.Addresses.Simulator, &s.state.Addresses.DNS); err != nil {
		return err
	}
	err := s.runService(ctx, Program{
		Name:  Simulator,
		Path:  s.built(Simulator),
		Args:  []string{"--listen", s.state.Addresses.Simulator, "--dns-listen", s.DNSAddress()},
		Env:   []string{lessGC, control.DelaysVariable + "=" + os.Getenv(control.DelaysVariable)},
		Ready: HTTPReady(http.DefaultClient, s.SimulatorURL()+"/_sim/stats"),
	})
	if err != nil {
		return err
	}
	client := route53.New(route53.Options{
		Region:       Region,
		BaseEndpoint: new(s.SimulatorURL()),
		Credentials:  credentials.NewStaticCredentialsProvider(AccessKeyID, SecretAccessKey, ""),
	})
	if _, err := client.CreateHostedZone(ctx, &route53.CreateHostedZoneInput{Name: new(Zone), CallerReference: new(ClusterName)}); err != nil {
		return fmt.Errorf("creating the zone %s: %w", Zone, err)
	}
	return nil
}

// awsEnv points an AWS SDK at the simulator, and at nothing else.
func (s *Sandbox) awsEnv() []string {
	return []string{
		"AWS_ENDPOINT_URL=" + s.SimulatorURL(),
		"AWS_REGION=" + Region,
		"AWS_ACCESS_KEY_ID=" + AccessKeyID,
		"AWS_SECRET_ACCESS_KEY=" + SecretAccessKey,
		"AWS_EC2_METADATA_DISABLED=true",
	}
}
