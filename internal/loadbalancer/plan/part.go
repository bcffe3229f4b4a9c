package plan

import (
	"fmt"
	"strconv"
	"strings"
)

// PartName returns the name of a Secret's nth part, counting from 1. The shim makes further parts for hosts that cannot share one certificate.
func PartName(secret string, n int) string {
	if n == 1 {
		return secret
	}
	return fmt.Sprintf("%s-part-%d", secret, n)
}

// PartNumber returns n if name is the nth part of the Secret, and otherwise 0.
func PartNumber(name, secret string) int {
	if name == secret {
		return 1
	}
	n, err := strconv.Atoi(strings.TrimPrefix(name, secret+"-part-"))
	if err != nil || n < 2 || name != PartName(secret, n) {
		return 0
	}
	return n
}

// SecretsOfPart returns the Secrets that a name is a part of: the name itself, and the Secret before a suffix such as -part-2.
func SecretsOfPart(name string) []string {
	if index := strings.LastIndex(name, "-part-"); index > 0 && PartNumber(name, name[:index]) > 1 {
		return []string{name, name[:index]}
	}
	return []string{name}
}

// IsPartOf reports whether a Secret is the named one, or a further part of it.
func (s Secret) IsPartOf(named Secret) bool {
	return named.Name != "" && s.Namespace == named.Namespace && PartNumber(s.Name, named.Name) > 0
}
