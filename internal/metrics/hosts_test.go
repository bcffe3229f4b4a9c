package metrics

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

func TestHosts(t *testing.T) {
	risk := &v1alpha1.Finding{Reason: "RenewalBlocked"}
	registry := registryOf(&cache{reported: []v1alpha1.AWSACMHostReport{{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "ingress-shop"},
		Status: v1alpha1.HostReportStatus{Object: v1alpha1.ReportedObject{Kind: "Ingress", Name: "shop"}, Hosts: []v1alpha1.HostStatus{
			{Host: "good", Port: 443, State: v1alpha1.HostServed},
			{Host: "risky", Port: 443, State: v1alpha1.HostServed, Risk: risk},
			{Host: "risky", Port: 8443, State: v1alpha1.HostServed, Risk: risk},
			{Host: "new", Port: 443, State: v1alpha1.HostPending, Reason: "Validating"},
			{Host: "down", Port: 443, State: v1alpha1.HostNotServed, Reason: "Revoked", WasServed: true},
			{Host: "down", Port: 8443, State: v1alpha1.HostNotServed, Reason: "Revoked"},
			{Host: "refused", Port: 443, State: v1alpha1.HostNotServed, Reason: "PolicyRefused"},
		}},
	}}})

	assert.Equal(t, map[string]float64{"Served": 3, "Attached": 0, "Pending": 1, "NotServed": 3}, series(t, registry, hosts))
	assert.Equal(t, map[string]float64{"down,Ingress,shop,ns,Revoked,true": 1, "refused,Ingress,shop,ns,PolicyRefused,false": 1}, series(t, registry, hostNotServed))
	assert.Equal(t, map[string]float64{"risky,Ingress,shop,ns,RenewalBlocked": 1}, series(t, registry, hostAtRisk))
}

func TestUnreadReportsFailTheScrape(t *testing.T) {
	_, err := registryOf(&cache{reportsErr: errors.New("not synced")}).Gather()
	assert.ErrorContains(t, err, "not synced")
}
