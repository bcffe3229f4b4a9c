package solver

import (
	"testing"

	"github.com/miekg/dns"
	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
)

func TestCheckCAA(t *testing.T) {
	const (
		other  = `example.com. CAA 0 issue "ca.example"`
		amazon = `example.com. CAA 0 issue "amazon.com"`
		noWild = `example.com. CAA 0 issuewild ";"`
	)
	for name, test := range map[string]struct {
		zone []string
		host string
		// add is the record that the refusal asks for.
		add string
	}{
		"no records":               {nil, "app.example.com", ""},
		"one of several":           {[]string{other, amazon}, "app.example.com", ""},
		"case and parameters":      {[]string{other, `example.com. CAA 0 ISSUE "AmazonTrust.com ; a=b"`}, "app.example.com", ""},
		"only iodef":               {[]string{`example.com. CAA 0 iodef "mailto:a@example.com"`}, "app.example.com", ""},
		"the parent forbids":       {[]string{other}, "a.b.example.com", "example.com CAA 0 issue "},
		"the closest allows":       {[]string{other, `app.example.com. CAA 0 issue "amazon.com"`}, "app.example.com", ""},
		"the closest forbids":      {[]string{amazon, `app.example.com. CAA 0 issue ";"`}, "app.example.com", "app.example.com CAA 0 issue "},
		"issue covers wildcards":   {[]string{other}, "*.example.com", "example.com CAA 0 issue "},
		"issuewild forbids":        {[]string{amazon, noWild}, "*.example.com", "example.com CAA 0 issuewild "},
		"issuewild allows":         {[]string{other, `example.com. CAA 0 issuewild "amazon.com"`}, "*.example.com", ""},
		"issuewild, no wildcard":   {[]string{noWild}, "app.example.com", ""},
		"a failed lookup may pass": {[]string{other}, "broken.example.com", ""},
	} {
		t.Run(name, func(t *testing.T) {
			err := NewResolver([]string{serve(t, test.zone...)}).CheckCAA(t.Context(), test.host)
			if test.add == "" {
				assert.NoError(t, err)
			} else {
				assert.ErrorContains(t, err, "Add the record: "+test.add)
			}
		})
	}
}

func TestTheCAARecordOfAnAliasBelongsAtItsTarget(t *testing.T) {
	address := listen(t, func(question dns.Question, reply *dns.Msg) {
		if question.Name == "app.example.com." {
			reply.Answer = []dns.RR{lo.Must(dns.NewRR("app.example.com. CNAME edge.example.net.")), lo.Must(dns.NewRR(`edge.example.net. CAA 0 issue "ca.example"`))}
		}
	})
	err := NewResolver([]string{address}).CheckCAA(t.Context(), "app.example.com")
	assert.ErrorContains(t, err, "app.example.com is a CNAME to edge.example.net")
	assert.ErrorContains(t, err, "Add the record: edge.example.net CAA 0 issue ")
}
