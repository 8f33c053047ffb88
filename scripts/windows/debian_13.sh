# The Windows build runs in a Debian 13 of its own. That has a recent MinGW and Wine, and Qt's source in the very
# version of its Qt tools, which a cross build needs.
debian_13=${XDG_CACHE_HOME:-$HOME/.cache}/sokoscope/debian-13

make_debian_13() {
    [[ -e $debian_13/complete ]] && return
    need debootstrap debian-archive-keyring
    mkdir -p "$debian_13"
    as_root debootstrap --variant=minbase trixie "$debian_13" >/dev/null
    as_root sed -i '/^deb /{p;s/^deb/deb-src/}' "$debian_13/etc/apt/sources.list"
    as_root touch "$debian_13/complete"
}

# in_debian_13 COMMAND...: runs it as root, in the checkout. The mounts are private, and go when it ends.
in_debian_13() {
    as_root cp /etc/resolv.conf "$debian_13/etc/"
    as_root unshare --mount bash -ec '
        system=$1 checkout=$2
        shift 2
        for folder in /dev /proc /tmp "$checkout"; do
            mkdir -p "$system$folder"
            mount --rbind "$folder" "$system$folder"
        done
        exec chroot "$system" env -C "$checkout" HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
    ' - "$debian_13" "$root" CI="${CI:-false}" "$@"
}
