package cloud_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim"
	"github.com/aws-acm-issuer/aws-acm-issuer/e2e/awssim/control"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/cloud"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/ownership"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/reconcileerr"
)

func TestErrorClasses(t *testing.T) {
	t.Parallel()
	const words = "AWS's own words"
	for code, tc := range map[string]struct {
		class    string
		severity reconcileerr.Severity
		says     string
	}{
		"ServiceUnavailable":          {cloud.Unavailable, reconcileerr.SeverityRetrying, "HTTP 503"},
		"InternalFailure":             {cloud.Unavailable, reconcileerr.SeverityRetrying, "HTTP 500"},
		"ThrottlingException":         {cloud.Throttled, reconcileerr.SeverityRetrying, "throttled"},
		"RequestInProgressException":  {cloud.InProgress, reconcileerr.SeverityRetrying, words},
		"ConflictException":           {cloud.InProgress, reconcileerr.SeverityRetrying, words},
		"ResourceNotFoundException":   {cloud.NotFound, reconcileerr.SeverityRetrying, words},
		"AccessDeniedException":       {cloud.AccessDenied, reconcileerr.SeverityBlocked, words},
		"UnrecognizedClientException": {cloud.InvalidCredentials, reconcileerr.SeverityBlocked, "UnrecognizedClientException"},
		"ExpiredTokenException":       {cloud.InvalidCredentials, reconcileerr.SeverityBlocked, "ExpiredTokenException"},
		"LimitExceededException":      {cloud.QuotaExceeded, reconcileerr.SeverityBlocked, words},
		"ValidationException":         {cloud.Refused, reconcileerr.SeverityBlocked, words},
		"NeverSeenBeforeException":    {cloud.Refused, reconcileerr.SeverityBlocked, words},
	} {
		t.Run(code, func(t *testing.T) {
			a := newAccount(t)
			a.inject(control.Fault{Kind: control.FaultError, Code: code, Message: words})

			err := a.ACM.Renew(t.Context(), a.unknownARN())
			assert.Equal(t, tc.severity, requireReason(t, err, tc.class, "acm:RenewCertificate", tc.says).Severity)
			assert.True(t, cloud.Is(err, tc.class))
			assert.Equal(t, tc.class == cloud.Unavailable, cloud.IsUncertain(err))
			assert.Len(t, a.calls("RenewCertificate"), 1, "a renewal is never retried")
			assert.EqualError(t, a.ACM.Renew(t.Context(), a.unknownARN()), err.Error(), "the message holds no request ID")
		})
	}
}

func TestADenialNamesTheIAMAction(t *testing.T) {
	t.Parallel()
	a, ctx := newAccount(t), t.Context()
	arn, tags, zone := a.unknownARN(), ownership.Tags{"team": "web"}, a.newZone(control.Zone{Name: a.domain})
	a.inject(control.Fault{Kind: control.FaultError, Service: control.ServiceACM, Code: "AccessDeniedException", Message: "No."})
	a.inject(control.Fault{Kind: control.FaultError, Service: control.ServiceRoute53, Code: "AccessDenied", Status: 403, Message: "No."})

	for action, err := range map[string]error{
		"acm:RequestCertificate":         errorOf(a.ACM.Request(ctx, a.order(), "token", nil)),
		"acm:DescribeCertificate":        errorOf(a.ACM.Describe(ctx, arn)),
		"acm:GetCertificate":             errorOf(a.ACM.Chain(ctx, arn)),
		"acm:ExportCertificate":          errorOf(a.ACM.Export(ctx, arn)),
		"acm:RenewCertificate":           a.ACM.Renew(ctx, arn),
		"acm:ImportCertificate":          errorOf(a.ACM.Import(ctx, pairOf(t, authority.Leaf()), nil)),
		"acm:ListCertificates":           errorOf(a.ACM.List(ctx, 0)),
		"acm:SearchCertificates":         errorOf(a.ACM.WithSerial(ctx, "01:02")),
		"acm:ListTagsForCertificate":     errorOf(a.ACM.Tags(ctx, arn)),
		"acm:AddTagsToCertificate":       a.ACM.AddTags(ctx, arn, tags),
		"acm:RemoveTagsFromCertificate":  a.ACM.RemoveTags(ctx, arn, tags),
		"route53:ListHostedZones":        errorOf(a.Route53.Zones(ctx, time.Minute)),
		"route53:GetHostedZone":          errorOf(a.Route53.Zone(ctx, zone.ID)),
		"route53:ListResourceRecordSets": a.Route53.EnsureCNAMEs(ctx, zone.ID, a.cnames("app")),
	} {
		requireReason(t, err, cloud.AccessDenied, action, "IAM policy")
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestDeniedTaggingIsNamedAndCreatesNothing(t *testing.T) {
	t.Parallel()
	a, tags := newAccount(t), ownership.Tags{"team": "web"}
	a.inject(control.Fault{Kind: control.FaultDeny, Operation: "AddTagsToCertificate"})

	requireReason(t, errorOf(a.ACM.Request(t.Context(), a.order(), "token", tags)), cloud.AccessDenied, "acm:AddTagsToCertificate")
	requireReason(t, errorOf(a.ACM.Import(t.Context(), pairOf(t, authority.Leaf()), tags)), cloud.AccessDenied, "acm:AddTagsToCertificate")
	assert.Empty(t, a.certificates())
}

func TestAnUnreachableEndpointIsCertain(t *testing.T) {
	stopped, err := awssim.Start(t.Context(), awssim.Options{})
	require.NoError(t, err)
	t.Setenv("AWS_ENDPOINT_URL_ACM", stopped.URL())
	a := newAccount(t)
	require.NoError(t, stopped.Close())

	err = a.ACM.Renew(t.Context(), a.unknownARN())
	requireReason(t, err, cloud.Unavailable, "acm:RenewCertificate cannot reach AWS")
	assert.False(t, cloud.IsUncertain(err))
}

func TestOtherErrorsHaveNoClass(t *testing.T) {
	t.Parallel()
	for _, err := range []error{nil, context.Canceled, reconcileerr.Retrying(cloud.NotFound, "Not from AWS.")} {
		assert.False(t, cloud.Is(err, cloud.NotFound))
		assert.False(t, cloud.IsUncertain(err))
	}
}
