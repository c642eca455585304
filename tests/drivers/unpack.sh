#!/usr/bin/env bash
# Unpacks Debian's packages into a folder, with apt state of its own, so the system stays as it is.

# unpack FOLDER ARCHITECTURE STATUS PACKAGE...: those, from backports where it has them, and
# whatever they need that the dpkg file STATUS does not list as installed.
unpack() {
    local folder=$1 architecture=$2 status=$3 state=$1.apt mirror package
    [[ $(cat "$folder/packages" 2>/dev/null) != "${*:4}" ]] || return 0
    # shellcheck disable=SC2016 # apt's own variable
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
    [[ $mirror ]] || { echo "This needs Debian 12, and apt's lists: run apt-get update." >&2 && return 1; }

    rm -rf "$folder" "$state"
    mkdir -p "$folder" "$state"/{lists,archives}/partial "$state/none"
    printf 'deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n' \
        "$mirror" bookworm "$mirror" bookworm-backports >"$state/sources.list"
    # The system's hooks would refresh or empty the system's caches.
    printf '#clear APT::Update::%s;\n' Post-Invoke Post-Invoke-Success >"$state/apt.conf"
    local apt=(apt-get -qq -c "$state/apt.conf"
        -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none"
        -o "Dir::State=$state" -o "Dir::State::status=$status" -o "Dir::Cache=$state" -o Debug::NoLocking=true
        -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends --reinstall -y -t bookworm-backports "${@:4}"
    for package in "$state"/archives/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    # A link such as libm.so starts from /, and must not lead out of the folder.
    find "$folder" -type l -lname '/*' | while read -r link; do
        ln -sfn "$folder$(readlink "$link")" "$link"
    done
    rm -rf "$state"
    echo "${*:4}" >"$folder/packages"
}
