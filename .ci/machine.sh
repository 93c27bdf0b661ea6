# shellcheck shell=bash
# Shared by .ci/run and .ci/full: prepares a Debian-like machine with no display, installing only what it lacks.
# A script says what it needs, and then calls install_needs.

unset DISPLAY
export LC_ALL=C.UTF-8
export MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}"

packages=()
needs_jdk=false

fail() {
    echo "CI failed: $1" >&2
    exit 1
}

# Whether this javac exists and is version 17 or later.
is_recent_javac() {
    [[ $("$1" -version 2>&1) =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

has_library() {
    [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p) == *"$1"* ]]
}

recent_jdks() {
    local jdk
    for jdk in /usr/lib/jvm/*; do
        if is_recent_javac "$jdk/bin/javac"; then
            readlink -f "$jdk"
        fi
    done | sort -u
}

# Usage: need COMMAND PACKAGE...
need() {
    command -v "$1" >/dev/null || packages+=("${@:2}")
}

# For building and testing SyncLab, and for making and trying its downloads.
need_build_tools() {
    is_recent_javac "${JAVA_HOME:+$JAVA_HOME/bin/}javac" || needs_jdk=true
    need mvn maven
    # Even with no window, JavaFX lays text out with Pango and FreeType, and AWT measures it with HarfBuzz.
    need fc-list fontconfig
    [[ -n $(fc-list 2>/dev/null) ]] || packages+=(fonts-dejavu-core)
    has_library libgtk-3.so.0 || packages+=(libgtk-3-0)
    need xvfb-run xvfb
    need xauth xauth
    # jlink strips the image's libraries with objcopy.
    need objcopy binutils
    need git git
}

install_needs() {
    local as_root=()
    $needs_jdk || ((${#packages[@]} > 0)) || return 0

    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    if $needs_jdk; then
        # Not the headless JDK, which lacks the font library that the charts need.
        if apt-cache show openjdk-17-jdk >/dev/null 2>&1; then
            packages+=(openjdk-17-jdk)
        else
            packages+=(default-jdk)
        fi
    fi
    echo "== Installing ${packages[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
    if $needs_jdk; then
        JAVA_HOME=$(recent_jdks | sed -n 1p)
        export JAVA_HOME
    fi
    packages=()
    needs_jdk=false
}
