package hosts

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/api/v1alpha1"
)

// Filter selects the rows that meet all of its conditions.
type Filter struct {
	// Failing selects the hosts that are not served, or at risk.
	Failing bool
	// ExpiresBy, unless it is zero, selects the hosts whose certificate has expired by then.
	ExpiresBy time.Time
}

// Apply returns the rows that the filter selects.
func (f Filter) Apply(rows []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool {
		failing := row.State == v1alpha1.HostNotServed || row.atRisk
		expires := row.NotAfter != nil && !row.NotAfter.After(f.ExpiresBy)
		return f.Failing && !failing || !f.ExpiresBy.IsZero() && !expires
	})
}

// ParsePeriod reads a number of days, such as 30d, or a duration of Go, which has no days.
func ParsePeriod(text string) (time.Duration, error) {
	duration, factor := text, time.Duration(1)
	if days, ok := strings.CutSuffix(text, "d"); ok && strings.Trim(days, "0123456789.") == "" {
		duration, factor = days+"h", 24
	}
	period, err := time.ParseDuration(duration)
	if err != nil || period < 0 || period > math.MaxInt64/factor {
		return 0, fmt.Errorf("%q is not a period; write it like 30d or 12h", text)
	}
	return period * factor, nil
}
