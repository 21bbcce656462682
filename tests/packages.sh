#!/bin/sh
# packages.sh FOLDER: checks that the demo runs, away from the checkout, from the Debian package and
# the Windows zip in FOLDER, and from a fresh clone's installation after it has been moved.
# It installs the Debian package and removes it again, so it needs root.
set -eu

root=$(dirname -- "$(readlink -f -- "$0")")/..
packages=$(readlink -f -- "$1")
if dpkg-query -W -f='${Status}' pokerhud 2>/dev/null | grep -q 'ok installed'; then
    echo 'pokerhud is installed, and this would remove it' >&2
    exit 1
fi
scratch=$(mktemp -d)
trap 'dpkg --purge pokerhud >/dev/null 2>&1; rm -rf "$scratch"' EXIT
cd "$scratch"

in_xvfb() {
    xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' "$@"
}

# Takes a name, and a command that runs pokerhud. A panel has a place only once it is painted.
check_demo() {
    name=$1
    shift
    rm -f events
    HOME=$scratch "$@" demo --seconds=20 --events=events
    if ! grep -q '"layout":"cash-6max".*"panel":\[' events; then
        echo "$name: the demo showed no panels" >&2
        exit 1
    fi
    echo "$name runs the demo"
}

dpkg --install "$packages"/pokerhud_*.deb
check_demo 'the Debian package' in_xvfb /usr/bin/pokerhud
desktop-file-validate /usr/share/applications/pokerhud.desktop
dpkg --purge pokerhud

unzip -q "$packages"/pokerhud-*.zip
mv pokerhud-*-windows-x64 'Покер José'
for file in LICENSE.txt fonts/Inter-Bold.otf licences/inter.txt licences/libsdl2.txt; do
    test -s "Покер José/$file"
done
check_demo 'the Windows zip' "$root/packaging/windows/with-wine.sh" wine 'Покер José/pokerhud.exe'

git clone --quiet "file://$root" clone
clone/run build
cmake --install clone/build --prefix "$scratch/first" >/dev/null
rm -rf clone
mv first moved
check_demo 'a fresh clone, installed and moved,' in_xvfb moved/bin/pokerhud
gzip -dc moved/share/man/man1/pokerhud.1.gz | grep -q '^\\fBimport\\fR'
