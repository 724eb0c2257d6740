#!/bin/sh
# Puts the programs that the tests need in .tools/bin, unless they are on PATH. With arguments, only those programs.
set -eu

tools="$(cd "$(dirname "$0")/.." && pwd)/.tools"
PATH="$tools/bin:$PATH"
[ $# -gt 0 ] || set -- redis-server minio docker-compose llama-server chromium

has() { command -v "$1" >/dev/null 2>&1; }

conda_package() {
    case "$1" in
        minio) echo minio-server ;;
        llama-server) echo 'llama.cpp=*=cpu*' ;;
        redis-server | docker-compose) echo "$1" ;;
    esac
}

from_conda_forge() {
    package="$(conda_package "$1")"
    [ -n "$package" ] || return 1
    for conda in micromamba mamba conda; do
        has "$conda" || continue
        # One folder each, so that a download that was cut short spoils no other program.
        rm -rf "${tools:?}/$1"
        "$conda" create --yes --quiet --prefix "$tools/$1" --override-channels -c conda-forge "$package" || return 1
        mkdir -p "$tools/bin"
        ln -sf "../$1/bin/$1" "$tools/bin/$1"
        [ "$1" != redis-server ] || ln -sf "../$1/bin/redis-cli" "$tools/bin/redis-cli"
        return 0
    done
    return 1
}

from_debian() {
    case "$1" in redis-server | chromium | docker-compose) ;; *) return 1 ;; esac
    has apt-get || return 1
    sudo=""
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1"
}

for program; do
    has "$program" && continue
    echo "Fetching $program" >&2
    from_conda_forge "$program" || from_debian "$program" || true
    if ! has "$program"; then
        echo "$program is missing. Put it on PATH, or install micromamba so that this script can fetch it." >&2
        exit 1
    fi
done
