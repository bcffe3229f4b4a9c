#!/usr/bin/env bash
# Builds a release into $DIST_DIR. Run it through make, which holds the settings.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."

: "${VERSION:?run this through make}"
if [[ ! $VERSION =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]]; then
	echo "dist: VERSION must be like 1.2.3 or 1.2.3-rc.1, not $VERSION" >&2
	exit 1
fi

# Output is staged, so that a failure leaves no half of a release.
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
out=$stage/out
mkdir "$out"

build() {
	local program=$1 os=${2%/*} arch=${2#*/} file
	file=${program}_${VERSION}_${os}_$arch
	[[ $os != windows ]] || file+=.exe
	echo "dist: $file"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o "$out/$file" "./cmd/$program"
}

for platform in $DIST_PLATFORMS; do
	[[ $platform != linux/* ]] || build aws-acm-issuer "$platform"
	build kubectl-acm "$platform"
done

hack/chart.sh "$out"
helm template aws-acm-issuer "$out/aws-acm-issuer-$VERSION.tgz" --namespace cert-manager --kube-version 1.29.0 --set crds.keep=false |
	grep -Ev '^(# Source: .*| *(helm\.sh/chart|app\.kubernetes\.io/managed-by): .*)$' >"$out/install.yaml"
cp LICENSE "$out/"
hack/krew.sh "$out"

(cd "$out" && if command -v sha256sum >/dev/null; then sha256sum -- *; else shasum -a 256 -- *; fi) >"$stage/SHA256SUMS"
mkdir -p "$DIST_DIR"
mv "$out"/* "$stage/SHA256SUMS" "$DIST_DIR/"
echo "dist: $VERSION is in $DIST_DIR"
