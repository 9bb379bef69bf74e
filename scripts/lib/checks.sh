# shellcheck shell=bash
# Sourced by the scripts that check lastbit from outside. They need conda's toolchain.
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
use_conda

# refuses TEXT COMMAND... requires the command to fail, and to say that.
refuses() {
  local said
  ! said=$("${@:2}" 2>&1) || fail "this did not fail: ${*:2}"
  [[ $said == *"$1"* ]] || fail "'$1' is missing from: $(tail -n 40 <<<"$said")"
}

# passes LOG COMMAND... counts what the command passed, or fails with its end.
passes() {
  local count
  "${@:2}" >"$1" 2>&1 || fail "${*:2}"$'\n'"$(grep -v ' PASS ' "$1" | tail -n 40)"
  count=$(grep -c 'PASS$\|PASS  \|  OK ' "$1") || fail "nothing passed: ${*:2}"
  echo "$1: $count passed"
}

# same_output A B runs those two command strings, and requires both to succeed and print the same.
same_output() {
  local first second
  first=$(eval "$1") && second=$(eval "$2") && [[ -n $first ]] && diff <(echo "$first") <(echo "$second") >&2
}

# gtest SUITE FILTER runs those tests of a folder, and fails if a pattern that chooses tests has none.
gtest() {
  local pattern patterns program=$build/tests/$1_tests
  IFS=: read -ra patterns <<<"${2%%-*}"
  for pattern in "${patterns[@]}"; do
    [[ $("$program" --gtest_list_tests "--gtest_filter=$pattern") == *$'\n  '* ]] ||
      { say "$1 has no test '$pattern'" && return 1; }
  done
  "$program" "--gtest_filter=$2"
}

# together COMMAND... runs each of these functions or strings at once, and fails if any does.
together() {
  local -A started
  local each status=0
  for each; do
    eval "$each" &
    started[$each]=$!
  done
  for each; do wait "${started[$each]}" || { say "FAILED: $each" && status=1; }; done
  return $status
}

# choose_parts "ALL" CHOSEN... sets `parts` to those chosen, or else to all.
choose_parts() {
  local part
  read -ra parts <<<"$1"
  (($# == 1)) || parts=("${@:2}")
  for part in "${parts[@]}"; do
    [[ " $1 " == *" $part "* ]] || give_up "no part is called '$part'; choose from $1"
  done
}

# run_parts runs check_PART for each of the parts, in a shell of its own.
run_parts() {
  local part
  for part in "${parts[@]}"; do
    ("check_$part")
    say "$part is done after $SECONDS s"
  done
}

# enter_empty FOLDER
enter_empty() { rm -rf "$1" && mkdir -p "$1" && cd "$1" || exit; }
