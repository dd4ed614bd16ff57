#!/usr/bin/env bash
# CPack's .deb and tarball hold the same files, and each serves where it is unpacked.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"

quietly cpack --config "$PREFIX/CPackConfig.cmake" -B "$work"
dpkg -x hipintrin-*.deb deb
mkdir tarball
tar -xf hipintrin-*.tar.gz -C tarball --strip-components=1
diff -r deb/usr tarball

step "The package, pkg-config and the header agree on the version"
version=$(dpkg-deb --field hipintrin-*.deb Version)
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
