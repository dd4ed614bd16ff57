#!/usr/bin/env bash
# Where tools/setup gets what is missing. The package managers and CMake are stand-ins.
# shellcheck source=test/build/common.sh
source "$(dirname "$0")/common.sh"
mkdir -p checkout/tools base
cp -r "$root"/tools/{cc,setup,toolchain} checkout/tools
for program in bash cat dirname env grep head id mktemp readlink realpath rm sed sort tr wc; do
  ln -s "$(command -v $program)" base
done
for program in git ninja pkg-config; do ln -s "$(type -P true)" base/$program; done

# stand_in NAME BODY
stand_in() { printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

# machine PROGRAM...: it lacks MPFR and LLVM, and its distribution offers no LLVM 22.
# shellcheck disable=SC2016 # the stand-ins expand these
machine() {
  local program
  rm -rf bin && mkdir bin && : >installed
  stand_in cmake '[[ $1 != --version ]] || { echo cmake version 3.22.1 && exit; }
    for need in mpfr llvm; do grep -q $need ../installed || lacking+=" $need"; done
    [[ -z $lacking ]] || { echo "  hipintrin lacks:$lacking" && exit 1; }'
  for program in "$@"; do
    case $program in
      sudo) stand_in sudo '[[ $1 == -n ]] || "$@"' ;;
      apt-cache) stand_in apt-cache '[[ $2 == llvm* ]] || echo "Candidate: 1.0"' ;;
      *) stand_in "$program" '[[ " $* " != *" "@(install|create)" "* ]] || echo "${0##*/} $*" >>../installed
           [[ $* != *@(info|search)*llvm* ]]' ;;
    esac
  done
}

# As an ordinary user, whoever runs the test.
sed -i 's/\bEUID\b/USER_ID/g' checkout/tools/toolchain/*.sh
setup() { env "PATH=$work/bin:$work/base" "ROCM_PATH=${ROCM_PATH:-$rocm}" USER_ID=1000 CONDA_EXE= checkout/tools/setup "$@" </dev/null; }

step "The distribution gives what it has, and conda-forge the rest"
for manager in 'apt-get apt-cache:libmpfr-dev' dnf:mpfr-devel zypper:mpfr-devel; do
  read -ra programs <<<"${manager%:*}"
  machine sudo micromamba "${programs[@]}"
  quietly setup
  expect "^${programs[0]} .*install .* ${manager#*:} micromamba create .*/.toolchain/conda llvmdev=22 $" "$(<installed)"
done

step "With no root, conda-forge gives all"
machine conda dnf
quietly setup
expect '^conda create .*--override-channels --channel conda-forge .* mpfr llvmdev=22 $' "$(<installed)"

step "With neither, one command is printed"
machine dnf
expect_error 'lacks: mpfr llvm.* micromamba create .* mpfr llvmdev=22 $' setup
echo llvm >installed
expect_error 'lacks: mpfr.* sudo dnf install -y mpfr-devel $' setup

step "With nothing missing, nothing is asked of sudo or a package manager"
machine
echo mpfr llvm >installed
for program in sudo apt-get; do stand_in $program 'echo asked >>../installed'; done
quietly setup --examples
reject asked "$(<installed)"

step "A ROCm that is not there is named"
ROCM_PATH=$work expect_error 'not found in .* Point ROCM_PATH' setup
