# A Debian system in a folder, for the scripts that source this. Making one and entering it need root.

as_root=()
((EUID == 0)) || as_root=(sudo --preserve-env=http_proxy)

proxy=
eval "$(apt-config shell proxy Acquire::http::Proxy)"
[[ -z $proxy ]] || export http_proxy=$proxy

# make_system SUITE FOLDER: the smallest system that has apt, from the mirror that this machine uses.
make_system() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || { echo "apt knows no Debian mirror; run apt-get update" >&2 && return 1; }
    "${as_root[@]}" debootstrap --variant=minbase "$1" "$2" "$mirror" >/dev/null
    echo "deb-src $mirror $1 main" | "${as_root[@]}" tee -a "$2/etc/apt/sources.list" >/dev/null
    "${as_root[@]}" cp /etc/hosts "$2/etc/hosts"
}

# in_system FOLDER COMMAND...: runs it there, as $SYSTEM_USER or else as root.
# The folder $SHARED has the same path inside. The mounts belong to a namespace, so they end with the command.
in_system() {
    "${as_root[@]}" unshare --mount sh -ec '
        system=$1 shared=$2 user=$3 && shift 3
        mount -t proc proc "$system/proc"
        mount --rbind /dev "$system/dev"
        if [ "$shared" ]; then mkdir -p "$system$shared" && mount --bind "$shared" "$system$shared"; fi
        exec chroot --userspec="$user" "$system" "$@"' sh "$1" "${SHARED:-}" "${SYSTEM_USER:-0:0}" \
        env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${http_proxy:+"http_proxy=$http_proxy"} "${@:2}"
}
