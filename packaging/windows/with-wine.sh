#!/bin/sh
# with-wine.sh COMMAND...: runs a command that uses Wine, with a throw-away prefix, a display of its
# own and no network.
set -eu

if [ "${1-}" != --inside ]; then
    [ "$(id -u)" -eq 0 ] || as_user=--map-current-user
    # Debian's Wine silently fails to start when a randomly placed heap covers an address it needs.
    exec setarch --addr-no-randomize xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' \
        unshare --net ${as_user:+"$as_user"} "$0" --inside "$@"
fi
shift

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no installers, and no menu entries
trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
# Wine's services outlive what starts them, and must not hold on to a test's output.
wineserver --persistent </dev/null >/dev/null 2>&1
wine wineboot --init </dev/null >/dev/null 2>&1
"$@"
