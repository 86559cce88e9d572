# Sourced by the other scripts: goes to the project's root, and defines `need`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TO_BUILD=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
TO_DRAW=(libvulkan1 mesa-vulkan-drivers)
TO_OPEN_A_WINDOW=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
# Tools that no package manager has at the right version.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/katabasis"

if ! command -v cargo >/dev/null; then
    echo "Rust is not installed. Get it from https://rustup.rs, then run this again." >&2
    exit 1
fi

# Installs whichever of these Debian packages are missing. On other Linux systems, names them.
need() {
    [[ $OSTYPE == linux* ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing missing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || root=(sudo)
    "${root[@]}" apt-get update -qq
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# As `need`, for a program that may have come from somewhere other than its Debian package.
need_program() {
    command -v "$1" >/dev/null || need "$2"
}
