package plan

import (
	"flag"
	"log"
	"testing"
)

// TestMain makes the property tests draw the same cases on every run. Pass -rapid.seed=0 for new ones.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.steps": "60", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}
