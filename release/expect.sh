# shellcheck shell=bash
# Shared by check-windows and check-other-javas: a scratch folder, and a way to state what a command must do.
# A failure is counted and the script goes on, so that one slow run shows all that is wrong.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export LC_ALL=C.UTF-8
unset JAVA_OPTS
failures=0

if ! compgen -G "$root/release/target/synclab-*" >/dev/null; then
    echo "$0: there are no downloads to check. Run release/build first." >&2
    exit 2
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: expect WHAT CODE PATTERN COMMAND...
# The command must exit with CODE. PATTERN is a Perl regular expression, for all of its output and errors together.
expect() {
    local what=$1 expected=$2 pattern=$3 code=0
    shift 3
    "$@" </dev/null >"$scratch/output" 2>&1 || code=$?
    if ((code == expected)) && grep -qazP -- "(?s)$pattern" "$scratch/output"; then
        echo "ok: $what"
    else
        echo "FAILED: $what. It should exit $expected and match \"$pattern\". It exited $code, and began:"
        head -n 8 "$scratch/output" | sed 's/^/  | /'
        failures=$((failures + 1))
    fi
}

# Usage: screenshot FILE COMMAND...
# Saves the dashboard to FILE. An empty window compresses to a few kilobytes.
screenshot() {
    "${@:2}" gui --screenshot "$1" --at-ms 3000 && (($(wc -c <"$1") > 40000)) && echo drawn
}

finish() {
    ((failures == 0)) || { echo "$0: $failures failed." >&2 && exit 1; }
}
