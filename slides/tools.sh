# What the scripts here share. Each sources it from this folder.
# shellcheck shell=bash

marp_package=@marp-team/marp-cli@4.5.1

fail() {
    echo "slides/$(basename "$0"): $1" >&2
    exit 2
}

need_node_and_browser() {
    command -v npx >/dev/null || fail "npx was not found. Install Node.js 18 or later, with npm."
    CHROME_PATH=${CHROME_PATH:-$(command -v chromium || true)}
    [ -x "$CHROME_PATH" ] || fail "Chromium was not found. Install Debian's chromium, or set CHROME_PATH to Chrome or Edge."
    export CHROME_PATH
}

# Usage: in_browser SCRIPT [ARGUMENT]. See browser.cjs.
in_browser() {
    # shellcheck disable=SC2016
    SCRIPT=$1 ARGUMENT=${2:-} npx --yes --prefer-offline --package "$marp_package" \
        --call 'node "$SCRIPT" "$(command -v marp)" "$ARGUMENT"'
}
