# Installs tools on a Debian machine. The other scripts in this folder source it.

TOOLS="${PARLOUR_TOOLS:-$HOME/.cache/parlour}"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the packages that are missing. An argument is a package, or PROGRAM:PACKAGE if any
# copy of that program will do.
from_debian() {
    local entry missing=()
    for entry in "$@"; do
        if [[ $entry = *:* ]]; then
            command -v "${entry%:*}" > /dev/null || missing+=("${entry#*:}")
        elif ! dpkg-query --status "$entry" 2> /dev/null | grep -q 'ok installed'; then
            missing+=("$entry")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    as_root apt-get update --quiet
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes "${missing[@]}"
}

# Creates the environment $TOOLS/NAME, unless it was already made from the same arguments.
from_conda_forge() {
    local prefix="$TOOLS/$1"
    shift
    [ "$(cat "$prefix/made-from" 2> /dev/null)" != "$*" ] || return 0
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" > "$prefix/made-from"
}
