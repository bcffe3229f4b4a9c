#!/usr/bin/env bash
# Packages the chart of $VERSION into the directory $1, with $IMAGE_REPOSITORY as its image.
# With $IMAGE_DIGEST, the chart names the image by that digest. "make dist" and "make publish" run it.
set -euo pipefail
repository=$(dirname "$0")/..

chart=$(mktemp -d)
trap 'rm -rf "$chart"' EXIT

cp -R "$repository/charts/aws-acm-issuer/." "$repository/LICENSE" "$chart/"
sed "s|^  repository: .*|  repository: $IMAGE_REPOSITORY|" "$repository/charts/aws-acm-issuer/values.yaml" >"$chart/values.yaml"
if [[ -n ${IMAGE_DIGEST:-} ]]; then
	# Chart.yaml ends with its annotations.
	printf '  awsacm.cert-manager.io/image: "%s"\n' "$IMAGE_REPOSITORY:$VERSION@$IMAGE_DIGEST" >>"$chart/Chart.yaml"
fi
helm package "$chart" --version "$VERSION" --app-version "$VERSION" --destination "$1" >/dev/null
