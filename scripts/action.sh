#!/usr/bin/env bash
# The step behind action.yml. Inputs arrive in the environment; they are split
# at white space, but never expanded or evaluated.
set -euf -o pipefail

out=$(mktemp -d "$RUNNER_TEMP/taintvet.XXXXXX")
binary=$INPUT_BINARY
if [[ -z $binary ]]; then
  GOWORK=off GOFLAGS='' GOOS='' GOARCH='' GOBIN=$out go install -C "$GITHUB_ACTION_PATH" -buildvcs=false ./cmd/taintvet
  binary=$out/taintvet
fi

case $INPUT_NEW_FROM_REV in
  auto) rev=${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF} ;;
  none) rev= ;;
  *) rev=$INPUT_NEW_FROM_REV ;;
esac

# The log quotes source code, in which the runner must not find commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
status=0
# shellcheck disable=SC2086
"$binary" -C "$INPUT_WORKING_DIRECTORY" -new-from-rev "$rev" \
  -format text -format "github:$out/annotations" -format "markdown:$out/summary.md" \
  -format "sarif:$out/taintvet.sarif" -format "html:$out/taintvet.html" \
  $INPUT_ARGS $INPUT_PACKAGES 2>&1 || status=$?
echo "::$token::"

if [[ -f $out/annotations ]]; then
  cat "$out/annotations"
  cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"
  printf 'sarif=%s\nhtml=%s\n' "$out/taintvet.sarif" "$out/taintvet.html" >>"$GITHUB_OUTPUT"
else
  echo "::error title=taintvet::The code could not be analysed; the step's log names the cause."
fi
exit "$status"
