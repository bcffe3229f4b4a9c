package cloud_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/dnsname"
)

func TestZonesReadsEveryPage(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	a.configure(func(s *control.Settings) { s.PageSize, s.OmitZoneConfig = 1, true })
	want := []cloud.Zone{
		{ID: a.newZone(control.Zone{Name: a.domain}).ID, Name: a.domain},
		{ID: a.newZone(control.Zone{Name: a.domain, Private: true}).ID, Name: a.domain, Private: true},
		{ID: a.newZone(control.Zone{Name: "map." + a.domain, LinkedService: "servicediscovery.amazonaws.com"}).ID, Name: "map." + a.domain, Linked: true},
	}

	zones, err := a.Route53.Zones(t.Context(), time.Minute)
	require.NoError(t, err)
	assert.ElementsMatch(t, want, zones)
}

func TestZoneTakesAnIDWithOrWithoutItsPrefix(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	made := a.newZone(control.Zone{Name: a.domain})
	require.NotEmpty(t, made.NameServers)

	for _, id := range []string{"/hostedzone/" + made.ID, made.ID} {
		zone, err := a.Route53.Zone(t.Context(), id)
		require.NoError(t, err)
		assert.Equal(t, cloud.Zone{ID: made.ID, Name: a.domain, NameServers: dnsname.Set(made.NameServers...)}, zone)
	}
}

func TestAnUnknownZoneIsNotFound(t *testing.T) {
	t.Parallel()
	a := newAccount(t)
	requireReason(t, errorOf(a.Route53.Zone(t.Context(), "Z404")), cloud.NotFound, "Z404")
	requireReason(t, a.Route53.EnsureCNAMEs(t.Context(), "Z404", a.cnames("app")), cloud.NotFound, "Z404")
}
