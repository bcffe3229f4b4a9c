#!/usr/bin/env bash
# Runs the demo, in a directory outside the checkout, from what a user would have: first a release's chart and
# binary, then a build of a fresh clone. The clone has only what is committed. Run it through make. Linux only.
set -euo pipefail
cd "$(dirname "$0")/.."

demo=${1:?run this through make}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
platform=$(go env GOHOSTOS)/$(go env GOHOSTARCH)
# No source names this version, so it can only have come through the build.
version=0.0.1-test

die() {
	echo "test-dist: $*" >&2
	exit 1
}

# Checks the release in the directory $1, and runs the demo from it.
try() {
	local suffix=${version}_${platform/\//_}
	(cd "$1" && sha256sum --check --quiet SHA256SUMS)
	[[ $("$1/aws-acm-issuer_$suffix" --version) == "$version" ]] || die "the controller has another version"
	[[ $("$1/kubectl-acm_$suffix" --version) == *"$version"* ]] || die "the plugin has another version"
	grep -q "image: \"$IMAGE_REPOSITORY:$version\"" "$1/install.yaml" || die "install.yaml names another image"
	[[ $(tar -xzOf "$1/kubectl-acm_$suffix.tar.gz" kubectl-acm | sha256sum) == "$(sha256sum <"$1/kubectl-acm_$suffix")" ]] || die "krew's archive has another plugin"
	grep -q "sha256: $(sha256sum <"$1/kubectl-acm_$suffix.tar.gz" | cut -d' ' -f1)" "$1/acm.yaml" || die "krew's manifest has another checksum"
	"$demo" -chart "$1/aws-acm-issuer-$version.tgz" -controller "$1/aws-acm-issuer_$suffix"
}

echo "=== From the packaged chart and binary"
make --no-print-directory dist VERSION=$version DIST_PLATFORMS="$platform" DIST_DIR="$work/release"
try "$work/release"

echo "=== From a build of file://$PWD"
git clone --quiet "file://$PWD" "$work/clone"
make --no-print-directory -C "$work/clone" dist VERSION=$version DIST_PLATFORMS="$platform" DIST_DIR="$work/clone/dist"
try "$work/clone/dist"
