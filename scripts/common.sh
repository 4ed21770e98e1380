# shellcheck shell=bash
# Shared by the scripts beside it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# One compiler for each core, but no more than the memory can hold at about 2 GB each.
job_count() {
    local cores room
    cores=$(getconf _NPROCESSORS_ONLN)
    room=$(awk '/^MemTotal/ { print int($2 / 1900000) }' /proc/meminfo 2>/dev/null) || room=$cores
    echo $((room < 1 ? 1 : room < cores ? room : cores))
}

# Runs a command while no other of these scripts does, since two terminals may well start at once.
exclusively() {
    mkdir -p "$build"
    if ! command -v flock >/dev/null; then
        "$@"
        return
    fi
    {
        flock -n 9 || {
            echo "Waiting for the set-up in another terminal..."
            flock 9
        }
        "$@" 9>&-
    } 9>"$build/.lock"
}
