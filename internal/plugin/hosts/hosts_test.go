package hosts

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/cost"
)

func day(n int) time.Time { return time.Date(2027, time.March, n, 0, 0, 0, 0, time.UTC) }

func shop() []Row {
	until := func(n int) *metav1.Time { return new(metav1.NewTime(day(n))) }
	rows := RowsOf([]v1alpha1.AWSACMHostReport{{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns"},
		Status: v1alpha1.HostReportStatus{Object: v1alpha1.ReportedObject{Kind: "Ingress", Name: "shop"}, Hosts: []v1alpha1.HostStatus{
			{Host: "f", State: v1alpha1.HostNotServed, Reason: "PolicyRefused", Message: "No."},
			{Host: "a", Port: 443, State: v1alpha1.HostServed, ARN: "billed", NotAfter: until(20), Issuer: "AWSACMIssuer acm", LoadBalancer: "lb"},
			{Host: "a", Port: 8443, State: v1alpha1.HostServed, ARN: "billed", NotAfter: until(20)},
			{Host: "b", State: v1alpha1.HostServed, ARN: "billed", NotAfter: until(20)},
			{Host: "c", State: v1alpha1.HostAttached, ARN: "free", NotAfter: until(10), Risk: &v1alpha1.Finding{Reason: "RenewalBlocked", Message: "Mend it."}},
			{Host: "d", State: v1alpha1.HostServed, ARN: "foreign", NotAfter: until(5)},
			{Host: "e", State: v1alpha1.HostPending, Reason: "Validating"},
		}},
	}})
	shareCosts(rows, map[string]cost.Yearly{"billed": {Cents: 1400}, "free": {}, "unused": {Cents: 700}})
	return rows
}

func TestCSV(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Table{Items: shop()}.WriteCSV(&out))
	assert.Equal(t, `namespace,object,host,port,state,reason,notAfter,issuer,arn,loadBalancer,yearlyUSD,message
ns,ingress/shop,a,443,Served,,2027-03-20T00:00:00Z,AWSACMIssuer acm,billed,lb,4.67,
ns,ingress/shop,a,8443,Served,,2027-03-20T00:00:00Z,,billed,,4.67,
ns,ingress/shop,b,,Served,,2027-03-20T00:00:00Z,,billed,,4.66,
ns,ingress/shop,c,,Attached,RenewalBlocked,2027-03-10T00:00:00Z,,free,,0.00,Mend it.
ns,ingress/shop,d,,Served,,2027-03-05T00:00:00Z,,foreign,,,
ns,ingress/shop,e,,Pending,Validating,,,,,,
ns,ingress/shop,f,,NotServed,PolicyRefused,,,,,,No.
`, out.String())
}

func TestCSVHeadersAreTheJSONFields(t *testing.T) {
	var out strings.Builder
	require.NoError(t, Table{}.WriteCSV(&out))
	headers, err := csv.NewReader(strings.NewReader(out.String())).Read()
	require.NoError(t, err)
	text, err := json.Marshal(Row{})
	require.NoError(t, err)
	var fields map[string]any
	require.NoError(t, json.Unmarshal(text, &fields))
	assert.ElementsMatch(t, headers, slices.Collect(maps.Keys(fields)))
	assert.Nil(t, fields["yearlyUSD"], "an unknown cost is not 0")
}

func TestNoHostsAreAnEmptyJSONList(t *testing.T) {
	text, err := json.Marshal(Table{Items: Filter{Failing: true}.Apply(RowsOf(nil))})
	require.NoError(t, err)
	assert.JSONEq(t, `{"items": []}`, string(text))
}

func TestCellsStayText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "\t=1": "' =1", "\r=1": "' =1", "a;=1": "a;'=1",
		"a\x1b[2Jb": `a\x1b[2Jb`, "a,\n=1": "a, =1", "*.my-shop.example.com": "*.my-shop.example.com",
	} {
		var out strings.Builder
		require.NoError(t, Table{Items: []Row{{Message: text}}}.WriteCSV(&out))
		records, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, want, records[1][len(records[1])-1])
	}
}

func TestOnlyTheWideTableHasMessages(t *testing.T) {
	for _, wide := range []bool{false, true} {
		var out strings.Builder
		require.NoError(t, Table{Items: shop(), Wide: wide}.WriteText(&out))
		assert.Regexp(t, `(?m)^ns +ingress/shop +c +- +Attached +RenewalBlocked +2027-03-10 +- +free +- +0.00`, out.String())
		assert.Equal(t, wide, strings.Contains(out.String(), "Mend it."))
	}
}

func TestFilter(t *testing.T) {
	for want, filter := range map[string]Filter{
		"aabcdef": {}, "cf": {Failing: true}, "cd": {ExpiresBy: day(10)}, "c": {Failing: true, ExpiresBy: day(10)}, "": {ExpiresBy: day(1)},
	} {
		var got strings.Builder
		for _, row := range filter.Apply(shop()) {
			got.WriteString(row.Host)
		}
		assert.Equal(t, want, got.String())
	}
}

func TestParsePeriod(t *testing.T) {
	for text, want := range map[string]time.Duration{"30d": 720 * time.Hour, "1.5d": 36 * time.Hour, "12h": 12 * time.Hour, "1h30m": 90 * time.Minute, "0d": 0} {
		got, err := ParsePeriod(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "d", "30", "-1d", "-1h", "1h2d", "soon", "999999d"} {
		_, err := ParsePeriod(text)
		assert.ErrorContains(t, err, "like 30d or 12h", text)
	}
}
