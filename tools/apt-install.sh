#!/bin/sh
# Installs the Debian or Ubuntu packages named, asking first where that takes sudo.
set -e
[ $# -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Please install your system's equivalents of these Debian packages: $*" >&2
    exit 1
fi

sudo=
if [ "$(id -u)" -ne 0 ]; then
    sudo=sudo
    answer=
    if [ -t 0 ]; then
        printf 'Blackjack needs these packages: %s\nInstall them with sudo? [y/N] ' "$*"
        read -r answer
    fi
    case $answer in
        [yY]*) ;;
        *) echo "To install them yourself: sudo apt-get install $*" >&2; exit 1 ;;
    esac
fi

echo "Installing $*"
$sudo apt-get update -qq || true
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
