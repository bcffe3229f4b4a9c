//go:build neighbours

package packaging

import (
	"testing"

	"github.com/aws-acm-issuer/aws-acm-issuer/internal/plugin/iamcode"
)

func TestNeighbourCfnLint(t *testing.T) {
	t.Parallel()
	requireSuccess(t, "cfn-lint", append(writeRoles(t, iamcode.CloudFormation, ".yaml"), repoRoot+"/config/cloudformation/quickstart.yaml")...)
}
