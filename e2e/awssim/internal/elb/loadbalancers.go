package elb

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sync/atomic"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/acm"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/api"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/ec2"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/internal/query"
)

const (
	typeApplication = "application"
	typeNetwork     = "network"
)

type loadBalancer struct {
	resource
	name, kind string
	// inUse holds the certificates whose InUseBy lists the load balancer.
	inUse []acm.Handle
	// behaviour is read during handshakes, without the service's lock.
	behaviour atomic.Pointer[control.Behaviour]
}

func (b *loadBalancer) describe() query.Value {
	return b.with(query.Fields{
		"LoadBalancerArn": query.Text(b.arn), "LoadBalancerName": query.Text(b.name), "Type": query.Text(b.kind),
		"VpcId": query.Text(control.VPCID), "State": query.Struct(query.Fields{"Code": query.Text("active")}),
	})
}

func createLoadBalancer(sc scope, in query.Fields) (query.Fields, error) {
	name, kind := in["Name"].Text, cmp.Or(in["Type"].Text, typeApplication)
	prefix := map[string]string{typeApplication: "app", typeNetwork: "net"}[kind]
	if prefix == "" {
		return nil, invalid("The simulator has only application and network load balancers")
	}
	if err := checkName(name); err != nil {
		return nil, err
	}
	if same := where(sc, sc.balancers, func(b *loadBalancer) bool { return b.name == name }); len(same) > 0 {
		if !same[0].createdBy(in) {
			return nil, api.NewError("DuplicateLoadBalancerName", "A load balancer with the same name '"+name+"' exists, but with different settings")
		}
		return listOf("LoadBalancers", same...), nil
	}
	b := &loadBalancer{resource: sc.newResource("loadbalancer/"+prefix+"/"+name, in), name: name, kind: kind}
	b.settings = query.Fields{
		"Scheme": query.Text("internet-facing"), "IpAddressType": query.Text("ipv4"),
		"CreatedTime": query.Text(time.Now().UTC().Format(time.RFC3339)),
	}
	b.settings.Update(in, "Scheme", "IpAddressType")
	b.settings["DNSName"] = query.Text(b.dnsName())
	if err := b.setSubnets(in); err != nil {
		return nil, err
	}
	if err := b.setSecurityGroups(sc, in); err != nil {
		return nil, err
	}
	sc.balancers, sc.Resource = append(sc.balancers, b), b.arn
	return listOf("LoadBalancers", b), nil
}

func (b *loadBalancer) dnsName() string {
	host := b.name + "-" + path.Base(b.arn)
	switch {
	case b.kind == typeNetwork:
		return fmt.Sprintf("%s.elb.%s.amazonaws.com", host, b.region)
	case b.settings["Scheme"].Text == "internal":
		return fmt.Sprintf("internal-%s.%s.elb.amazonaws.com", host, b.region)
	default:
		return fmt.Sprintf("%s.%s.elb.amazonaws.com", host, b.region)
	}
}

func (b *loadBalancer) setSubnets(in query.Fields) error {
	var zones query.Value
	for _, id := range append(in["Subnets"].Texts(), in["SubnetMappings"].Find("SubnetId")...) {
		zone, ok := ec2.SubnetZone(b.region, id)
		if !ok {
			return api.NewError("SubnetNotFound", "The subnet ID '"+id+"' is not valid")
		}
		if slices.Contains(zones.Find("ZoneName"), zone) {
			return api.NewError("InvalidConfigurationRequest", "A load balancer cannot be attached to multiple subnets in the same Availability Zone")
		}
		zones.Items = append(zones.Items, query.Struct(query.Fields{"SubnetId": query.Text(id), "ZoneName": query.Text(zone)}))
	}
	if len(zones.Items) == 0 || b.kind == typeApplication && len(zones.Items) < 2 {
		return invalid("An application load balancer needs subnets in two Availability Zones, and a network load balancer in one")
	}
	b.settings["AvailabilityZones"] = zones
	b.settings.Update(in, "EnablePrefixForIpv6SourceNat")
	return nil
}

func (b *loadBalancer) setSecurityGroups(sc scope, in query.Fields) error {
	if !sc.service.ec2.UseGroups(sc.Call, b.arn, in["SecurityGroups"].Texts()) {
		return api.NewError("InvalidSecurityGroup", "One or more security groups are invalid")
	}
	b.settings.Update(in, "SecurityGroups", "EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic")
	return nil
}

func describeLoadBalancers(sc scope, in query.Fields) (query.Fields, error) {
	arns, names := in["LoadBalancerArns"].Texts(), in["Names"].Texts()
	if _, err := findAll(arns, sc.findBalancer); err != nil {
		return nil, err
	}
	found := where(sc, sc.balancers, func(b *loadBalancer) bool { return selects(arns, b.arn) && selects(names, b.name) })
	if len(found) < len(names) {
		return nil, api.NewError("LoadBalancerNotFound", "One or more load balancers not found")
	}
	return page(sc, in, "LoadBalancers", found, (*loadBalancer).describe)
}

// selects reports whether a request's filter is absent or has the value.
func selects(filter []string, value string) bool {
	return len(filter) == 0 || slices.Contains(filter, value)
}

func setSubnets(sc scope, in query.Fields) (query.Fields, error) {
	b, err := sc.findBalancer(sc.Resource)
	if err != nil {
		return nil, err
	}
	err = b.setSubnets(in)
	return query.Fields{"AvailabilityZones": b.settings["AvailabilityZones"]}, err
}

func setSecurityGroups(sc scope, in query.Fields) (query.Fields, error) {
	b, err := sc.findBalancer(sc.Resource)
	if err != nil {
		return nil, err
	}
	return query.Fields{"SecurityGroupIds": in["SecurityGroups"]}, b.setSecurityGroups(sc, in)
}

func setIPAddressType(sc scope, in query.Fields) (query.Fields, error) {
	b, err := sc.findBalancer(sc.Resource)
	if err != nil {
		return nil, err
	}
	b.settings.Update(in, "IpAddressType")
	return query.Fields{"IpAddressType": b.settings["IpAddressType"]}, nil
}

// deleteLoadBalancer also deletes the listeners. As in AWS, it succeeds if the load balancer is gone already.
func deleteLoadBalancer(sc scope, _ query.Fields) (query.Fields, error) {
	for _, b := range where(sc, sc.balancers, func(b *loadBalancer) bool { return b.arn == sc.Resource }) {
		if b.attributes["deletion_protection.enabled"] == "true" {
			return nil, api.NewError("OperationNotPermitted", "Load balancer '"+b.arn+"' cannot be deleted because deletion protection is enabled")
		}
		for _, l := range sc.listenersOf(b) {
			sc.removeListener(l)
		}
		sc.service.ec2.UseGroups(sc.Call, b.arn, nil)
		sc.balancers = slices.DeleteFunc(sc.balancers, func(other *loadBalancer) bool { return other == b })
	}
	return query.Fields{}, nil
}
