# Finds the host libraries that the chosen parts need, and names all that are missing at once.
# tools/setup reads that message.
#
#   HIPINTRIN_HAS_SIMULATOR  whether the simulator is built
#   HIPINTRIN_LLVM_MCA       the llvm-mca of the simulator's LLVM

list(APPEND CMAKE_PREFIX_PATH "${PROJECT_SOURCE_DIR}/.toolchain/conda")
set(missing "")

macro(hipintrin_need name condition)
  if(NOT ${condition})
    list(APPEND missing ${name})
  endif()
endmacro()

# The simulator reads the disassembly of LLVM 22, whatever compiled the program. LLVM's CMake package
# would ask for more than its headers and its one library.
function(hipintrin_find_llvm)
  foreach(root /usr/lib/llvm-22 /usr/lib64/llvm22 ${CMAKE_PREFIX_PATH} /usr)
    set(version "")
    if(EXISTS "${root}/include/llvm/Config/llvm-config.h")
      file(STRINGS "${root}/include/llvm/Config/llvm-config.h" version REGEX "VERSION_MAJOR 22")
    endif()
    find_library(library NAMES LLVM-22 LLVM PATHS "${root}" PATH_SUFFIXES lib64 lib
                 NO_DEFAULT_PATH NO_CACHE)
    if(version AND library)
      add_library(hipintrin-llvm INTERFACE)
      target_include_directories(hipintrin-llvm SYSTEM INTERFACE "${root}/include")
      target_link_libraries(hipintrin-llvm INTERFACE "${library}")
      set(HIPINTRIN_LLVM_MCA "${root}/bin/llvm-mca" PARENT_SCOPE)
      return()
    endif()
    unset(library)
  endforeach()
endfunction()

# With a GPU, the simulator is an extra for those who have its LLVM.
set(HIPINTRIN_HAS_SIMULATOR OFF)
if(HIPINTRIN_BUILD_TOOLS OR NOT HIPINTRIN_GPU)
  hipintrin_find_llvm()
  if(TARGET hipintrin-llvm)
    set(HIPINTRIN_HAS_SIMULATOR ON)
  elseif(NOT HIPINTRIN_GPU)
    list(APPEND missing llvm)
  endif()
  find_package(Threads REQUIRED)
  find_package(CLI11 QUIET)
  hipintrin_need(cli11 CLI11_FOUND)
endif()

if(HIPINTRIN_BUILD_TOOLS)
  find_package(nlohmann_json QUIET)
  hipintrin_need(json nlohmann_json_FOUND)

  find_path(HIPINTRIN_MPFR_INCLUDE mpfr.h)
  hipintrin_need(mpfr HIPINTRIN_MPFR_INCLUDE)
  if(HIPINTRIN_MPFR_INCLUDE)
    find_library(HIPINTRIN_MPFR_LIBRARY mpfr REQUIRED)
    find_library(HIPINTRIN_GMP_LIBRARY gmp REQUIRED)
    add_library(hipintrin-mpfr INTERFACE)
    target_include_directories(hipintrin-mpfr SYSTEM INTERFACE "${HIPINTRIN_MPFR_INCLUDE}")
    target_link_libraries(hipintrin-mpfr INTERFACE "${HIPINTRIN_MPFR_LIBRARY}" "${HIPINTRIN_GMP_LIBRARY}")
  endif()
endif()

if(HIPINTRIN_BUILD_TESTS)
  find_package(GTest CONFIG QUIET)
  if(NOT TARGET GTest::gmock)
    list(APPEND missing gtest)
  endif()
endif()

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR " hipintrin lacks: ${missing}\n Run tools/setup, or build the library alone "
                      "with -DHIPINTRIN_BUILD_TOOLS=OFF.")
endif()
