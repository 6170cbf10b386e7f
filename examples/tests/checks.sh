# shellcheck shell=bash disable=SC2154
# Checks of a command line. A test sets the array `command`, sources this, and ends with `finish`.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

# run ARGUMENT... sets `out`, `err` and `status`.
run() {
  ran=$*
  status=0
  "${command[@]}" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
  out=$(<"$scratch/out")
  err=$(<"$scratch/err")
}

# check WHAT TEST... holds the last run to a test.
check() {
  "${@:2}" && return
  failures=$((failures + 1))
  printf 'FAILED: %s\n  arguments: %s\n  status: %s\n  output: %s\n  errors: %s\n' "$1" "$ran" "$status" "$out" "$err"
}

matches() { [[ $1 =~ $2 ]]; }
lacks() { [[ ! $1 =~ $2 ]]; }

succeeds() {
  run "$@"
  check "it succeeds" test "$status" -eq 0
  check "it prints something" test -n "$out"
}

# refuses PATTERN ARGUMENT...
refuses() {
  run "${@:2}"
  check "it fails without crashing" matches "$status" '^[12]$'
  check "its message matches $1" matches "$err" "$1"
  check "it prints no text" test -z "$out"
}

finish() { exit $((failures > 0)); }
