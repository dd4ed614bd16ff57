#!/usr/bin/env bash
# hipintrin-cc's own options and quoting, and how it and the build find the user's ROCm.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"

step "Options"
expect 'usage: hipintrin-cc' "$("$cc" --help)"
expect '-include hip/hipintrin.h .*-mlink-builtin-bitcode' "$("$cc" --showme a.hip)"
reject 'WARP32|--showme' "$("$cc" --showme a.hip)"
expect -DHIPINTRIN_WARP32 "$("$cc" a.hip --warp32 --showme)"
reject 'hipintrin\.(h|bc)|--stock' "$("$cc" --showme --stock a.hip)"
expect_error '--warp32 needs the library' "$cc" --stock --warp32 a.hip
expect 'clang version .* hipintrin-cc [0-9]' "$("$cc" --version)"
expect 'arguments --cuda-device-only --offload-arch=gfx1100 a.hip $' \
  "$("$cc" --showme --genco --amdgpu-target=gfx1100 a.hip)"

step "Another option's value is never taken for an option or a source"
expect 'hipintrin.bc.* -o --stock -D X=a.cpp -DY=:--stock $' \
  "$("$cc" --showme -o --stock -D X=a.cpp -DY=:--stock)"
expect ' -o $' "$("$cc" --showme -o)"

step "A response file reads as its words would"
cat >words.rsp <<'WORDS'
--warp32 -w "two words.cpp" -DA='x "y"' -DB="\"z\" 'q'"
  back\ slash.hip @inner.rsp
WORDS
echo --offload-arch=gfx1100 >inner.rsp
plain=$("$cc" --showme --warp32 -w 'two words.cpp' '-DA=x "y"' "-DB=\"z\" 'q'" 'back slash.hip' \
  --offload-arch=gfx1100)
(printf '\xef\xbb\xbf' && sed 's/$/\r/' words.rsp) >windows.rsp
iconv -t UTF-16 words.rsp >wide.rsp
for file in words windows wide; do diff <(echo "$plain") <("$cc" --showme @$file.rsp); done
echo 'a.o "b c.o" libd.a -lm' >objects.rsp
expect ' @objects.rsp $' "$("$cc" --showme @objects.rsp)"
(echo --warp32 && seq -f -I/a/folder/with/a/name/that/fills/a/pipe/soon/%g 2000) >long.rsp
expect ' -DHIPINTRIN_WARP32 .*/2000 $' "$("$cc" --showme @long.rsp)"
echo @self.rsp >self.rsp
expect_error 'nested over 20 deep' "$cc" @self.rsp

step "-w does not hide the errors of CUDA's model, however that is chosen"
echo '__global__ void kernel(int* x) { *x = __ballot(1); }' >wave_wide.hip
echo '-DHIPINTRIN_WARP32 -w' >quiet.rsp
for options in '-DHIPINTRIN_WARP32 -w' '-w -D HIPINTRIN_WARP32=1' '--warp32 --no-warnings' @quiet.rsp; do
  read -ra words <<<"$options"
  expect_error 'spans the wave' "$cc" "${words[@]}" -fsyntax-only --cuda-device-only wave_wide.hip
done

step "clang is told which files are HIP, and given a target"
touch b.o
expect '-x hip a.cu -x none b.o -x hip c.cpp -x c d.c $' "$("$cc" --showme a.cu b.o c.cpp d.c)"
expect 'arguments -x c\+\+ a.cpp $' "$("$cc" --showme -x c++ a.cpp)"
for words in a.hip a.cpp '-x hip a' '-fgpu-rdc b.o'; do
  read -ra words <<<"$words"
  expect "--offload-arch=$("$cc" --print-target)" "$("$cc" --showme "${words[@]}")"
done
reject 'offload-arch.*offload-arch' "$("$cc" --showme --offload-arch=gfx1100 a.hip)"

step "The library alone builds with no host compiler, for a hipcc on PATH, all in awkward folders"
other_rocm="$work/it's a \$ROCm"
make_rocm "$other_rocm"
copy_sources 'the sources'
configure=(cmake -G Ninja -S 'the sources' -DHIPINTRIN_BUILD_TOOLS=OFF -B)
quietly env -u ROCM_PATH CXX=false CC=false "PATH=$other_rocm/bin:$PATH" "${configure[@]}" "it's built"
quietly cmake --build "it's built" --target hipintrin-bitcode
built_cc="$work/it's built/bin/hipintrin-cc"
eval "shown=($("$built_cc" --showme '' 'two words' "\$(false)" $'new\nline'))"
# shellcheck disable=SC2154 # eval sets it
[[ ${shown[*]} == *" --rocm-path=$other_rocm "* ]] || fail "it runs ${shown[*]}"
[[ $(printf '<%s>' "${shown[@]: -4}") == $'<><two words><$(false)><new\nline>' ]] ||
  fail "--showme changed its arguments: ${shown[*]}"

step "It compiles such a file, through a link, and its depfile names the bitcode"
ln -s "$built_cc" linked-cc
cp -r "$here/project" "it's mine"
./linked-cc "--offload-arch=$TARGET" -MD -c "it's mine/second.cpp" -o 'an object.o'
expect hipintrin.bc "$(cat 'an object.d')"
./linked-cc "--offload-arch=$TARGET" "it's mine"/{main,host_only}.cpp 'an object.o' -o "a \$program"
run "./a \$program"

step "ROCM_PATH wins over PATH"
quietly env "ROCM_PATH=$rocm" "PATH=$other_rocm/bin:$PATH" "${configure[@]}" second
expect "rocm=$rocm " "$(second/bin/hipintrin-cc --describe)"

step "When its ROCm has gone, it takes the one in ROCM_PATH or on PATH"
mv "$other_rocm" moved
expect '/moved ' "$(env "ROCM_PATH=$work/moved" "$built_cc" --showme)"
expect '/moved ' "$(env -u ROCM_PATH "PATH=$work/moved/bin:$PATH" "$built_cc" --showme)"
expect_error 'not found in .* Point ROCM_PATH' env "ROCM_PATH=$work" "$built_cc" a.hip

step "The build names the fix for a missing ROCm"
expect_error 'not found in .* Point ROCM_PATH' env "ROCM_PATH=$work" "${configure[@]}" third
rm -r moved/{bin,lib}
expect_error 'cannot compile HIP .* Install' env "ROCM_PATH=$work/moved" "${configure[@]}" fourth
if [[ -e $rocm/.unpacked ]]; then
  expect_error 'ROCm not found. Set ROCM_PATH' env -u ROCM_PATH "${configure[@]}" fifth
fi
