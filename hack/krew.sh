#!/usr/bin/env bash
# Packs the plugin's binaries in the directory $1 as krew wants them, and writes krew's manifest acm.yaml there. "make dist" runs it.
set -euo pipefail
cd "$1"

source_url=${SOURCE_URL:-https://github.com/aws-acm-issuer/aws-acm-issuer}
pack=$(mktemp -d)
trap 'rm -rf "$pack"' EXIT
cp LICENSE "$pack/"

cat >acm.yaml <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: acm
spec:
  version: v$VERSION
  homepage: $source_url
  shortDescription: Inspect aws-acm-issuer's hosts and certificates
  description: |
    Shows which hosts get a valid certificate from AWS Certificate Manager, why
    one does not, and what it costs. It also writes IAM policies for issuers.
  platforms:
END
for platform in $DIST_PLATFORMS; do
	os=${platform%/*} arch=${platform#*/} exe=''
	[[ $os != windows ]] || exe=.exe
	name=kubectl-acm_${VERSION}_${os}_$arch
	cp "$name$exe" "$pack/kubectl-acm$exe"
	tar -czf "$name.tar.gz" -C "$pack" "kubectl-acm$exe" LICENSE
	if command -v sha256sum >/dev/null; then sum=$(sha256sum <"$name.tar.gz"); else sum=$(shasum -a 256 <"$name.tar.gz"); fi
	cat >>acm.yaml <<END
    - selector:
        matchLabels: {os: $os, arch: $arch}
      uri: $source_url/releases/download/v$VERSION/$name.tar.gz
      sha256: ${sum%% *}
      bin: kubectl-acm$exe
END
done
