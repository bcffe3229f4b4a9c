package hosts

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"time"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/report"
)

// formulaStart finds what a spreadsheet takes for a formula. Some spreadsheets also start a cell at a semicolon, and some skip spaces and quotes.
var formulaStart = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)

// Table is the output of the command.
type Table struct {
	Items []Row `json:"items"`
	// Wide adds the message to the text.
	Wide bool `json:"-"`
}

// WriteText writes aligned columns.
func (t Table) WriteText(out io.Writer) error {
	if len(t.Items) == 0 {
		_, err := fmt.Fprintln(out, "No hosts found.")
		return err
	}
	table := report.NewTable(out)
	write := func(cells ...string) {
		if !t.Wide {
			cells = cells[:len(cells)-1]
		}
		table.Row(cells...)
	}
	write("NAMESPACE", "OBJECT", "HOST", "PORT", "STATE", "REASON", "EXPIRES", "ISSUER", "ARN", "LOAD BALANCER", "USD A YEAR", "MESSAGE")
	for i := range t.Items {
		write(t.Items[i].cells(time.DateOnly)...)
	}
	return table.Flush()
}

// WriteCSV writes the rows under the names of their fields in JSON.
func (t Table) WriteCSV(out io.Writer) error {
	records := [][]string{{"namespace", "object", "host", "port", "state", "reason", "notAfter", "issuer", "arn", "loadBalancer", "yearlyUSD", "message"}}
	for i := range t.Items {
		cells := t.Items[i].cells(time.RFC3339)
		for j := range cells {
			cells[j] = inert(cells[j])
		}
		records = append(records, cells)
	}
	return csv.NewWriter(out).WriteAll(records)
}

// inert returns text that neither a terminal nor a spreadsheet acts on. Printable has turned tabs and line breaks into spaces.
func inert(text string) string { return formulaStart.ReplaceAllString(report.Printable(text), "$1'$2") }

func (r *Row) cells(timeLayout string) []string {
	var port, notAfter, yearly string
	if r.Port != nil {
		port = strconv.Itoa(int(*r.Port))
	}
	if r.NotAfter != nil {
		notAfter = r.NotAfter.Format(timeLayout)
	}
	if r.YearlyUSD != nil {
		yearly = r.YearlyUSD.String()
	}
	return []string{r.Namespace, r.Object, r.Host, port, string(r.State), r.Reason, notAfter, r.Issuer, r.ARN, r.LoadBalancer, yearly, r.Message}
}
