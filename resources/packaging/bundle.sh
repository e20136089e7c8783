# What the archives for Windows and for any Linux share. The scripts that source this set $checkout.

version=$(sed -n 's/^project(Grundyscope VERSION \([0-9.]*\).*/\1/p' "$checkout/CMakeLists.txt")

# add_licences FOLDER FILE...: of the installed Debian packages that those files belong to.
# It also notes which source package, at which version, each was made from.
add_licences() {
    local folder=$1 file package
    for file in "${@:2}"; do
        file=$(realpath "$file")
        # Debian 12 lists some files of /usr/lib under /lib.
        { dpkg -S "$file" 2>/dev/null || dpkg -S "${file#/usr}"; } | sed 's/[:,].*//'
    done | sort -u | while read -r package; do
        cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
        dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package" >>"$folder/licences/debian-sources.txt"
    done
    sort -u -o "$folder/licences/debian-sources.txt"{,}
}

# start_bundle FOLDER: makes it afresh, with the manual, the fonts and our own licences.
start_bundle() {
    local fonts=(/usr/share/fonts/opentype/inter/Inter-{Regular,Italic,SemiBold,Bold,BoldItalic}.otf
        /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf)
    rm -rf "$1"
    mkdir -p "$1"/{fonts,licences}
    cp -r "$checkout"/{README.md,LICENSE,docs} "$1"
    cp "$checkout/resources/packaging/linux/copyright" "$1/licences/grundyscope.txt"
    cp -rL /usr/share/common-licenses "$1/licences"
    cp "${fonts[@]}" "$1/fonts"
    add_licences "$1" "${fonts[@]}"
}
