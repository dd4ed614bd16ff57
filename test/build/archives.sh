#!/usr/bin/env bash
# CPack's tarball and, on Debian, its .deb hold the same files, which serve where they are unpacked.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"

quietly flock "$PREFIX/CMakeCache.txt" cpack --config "$PREFIX/CPackConfig.cmake" -B "$work"
mkdir tarball
tar -xf hipintrin-*.tar.gz -C tarball --strip-components=1
if [[ $(setting HIPINTRIN_DPKG_SHLIBDEPS) != *NOTFOUND ]]; then
  dpkg -x hipintrin-*.deb deb
  diff -r deb/usr tarball
fi

step "The package, pkg-config and the header agree on the version"
version=$(echo hipintrin-*.tar.gz | cut -d- -f2)
IFS=. read -r major minor patch <<<"$version"
"$clang" -fsyntax-only -include tarball/include/hip/hipintrin/version.h -x c++ - \
  <<<"static_assert(HIPINTRIN_VERSION == $major * 10000 + $minor * 100 + $patch);"
pkg_config tarball "--exact-version=$version" hipintrin

step "Its tools need nothing of the build tree"
for tool in tarball/bin/*; do
  quietly "$tool" --help
  reject "$PREFIX/" "$(ldd "$tool" 2>&1)"
done
quietly tarball/bin/hipintrin-check --arch "$TARGET" float2int_rd
tarball/bin/hipintrin-cc "--offload-arch=$TARGET" "$here"/project/*.cpp -o program
run ./program
