# The CMake package, the pkg-config files, installation and CPack. All paths in them are relative, so
# the build tree is a prefix too, and a project that adds this one as a folder gets the same targets.

include(CMakePackageConfigHelpers)

# A call that may set errno stays a call, where clang would make it an intrinsic that amdgcn lacks or
# approximates. modf sets none, and std::modf calls the builtin.
set(libm_flags "-Xclang=-fmath-errno -fno-builtin-modf -fno-builtin-modff -D__builtin_modff=modff")

set(package "${PROJECT_BINARY_DIR}/lib/cmake/hipintrin")
configure_file(cmake/package/hipintrin-config.cmake.in "${package}/hipintrin-config.cmake" @ONLY)
write_basic_package_version_file("${package}/hipintrin-config-version.cmake"
                                 COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)

include("${package}/hipintrin-config.cmake")
if(hipintrin_NOT_FOUND_MESSAGE)
  message(FATAL_ERROR "${hipintrin_NOT_FOUND_MESSAGE}")
endif()
set_target_properties(hipintrin::hipintrin hipintrin::warp32 hipintrin::c hipintrin::libm
                      PROPERTIES IMPORTED_GLOBAL ON)
add_dependencies(hipintrin::hipintrin hipintrin-bitcode)
add_dependencies(hipintrin::c hipintrin-bitcode)
add_dependencies(hipintrin::libm hipintrin-libm-bitcode)

function(hipintrin_write_pkg_config name purpose cflags libs)
  configure_file(cmake/package/hipintrin.pc.in "${PROJECT_BINARY_DIR}/lib/pkgconfig/${name}.pc" @ONLY)
endfunction()

# The flags of the CMake targets. pkg-config's callers drop a word that is repeated, so none is whose
# loss would do harm.
set(link_bitcode [[-Wno-linker-warnings -Xclang=-mlink-builtin-bitcode -Xclang=${bitcode}]])
set(offload_cflags "${libm_flags}")
set(offload_libs [[-Xoffload-linker-amdgcn-amd-amdhsa ${libm}]])
if(HIPINTRIN_LLVM_VERSION GREATER_EQUAL 20)
  string(APPEND offload_libs [[ -Xoffload-linker ${bitcode}]])
else()
  string(APPEND offload_cflags " ${link_bitcode}")
endif()
set(link_libm [[-Xclang -mlink-builtin-bitcode -Xclang=${libm} -I${includedir}/hip/hipintrin/libm]])
set(late_headers [[-I${includedir}/hip/hipintrin/late]])
set(keep_loops "--start-no-unused-arguments ${HIPINTRIN_LOOP_FLAGS} --end-no-unused-arguments")
hipintrin_write_pkg_config(hipintrin "CUDA's device intrinsics for HIP"
                           "${late_headers} ${link_bitcode} ${keep_loops} -includehip/hipintrin.h" "")
hipintrin_write_pkg_config(hipintrin-offload "The intrinsics and math.h for OpenMP offload"
                           "${offload_cflags}" "${offload_libs}")
hipintrin_write_pkg_config(hipintrin-amdgcn "The intrinsics and math.h for --target=amdgcn-amd-amdhsa"
                           "${link_bitcode} ${link_libm} ${libm_flags}" "")

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# hipintrin-rebuild replaces the component "compiled", from the sources here.
install(FILES ${HIPINTRIN_BITCODE_FILES} DESTINATION lib/hipintrin COMPONENT compiled)
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/cmake" "${PROJECT_BINARY_DIR}/lib/pkgconfig"
        DESTINATION lib COMPONENT compiled)
install(FILES CMakeLists.txt DESTINATION share/hipintrin/source)
install(DIRECTORY bitcode cmake src DESTINATION share/hipintrin/source)
install(DIRECTORY tools/cc DESTINATION share/hipintrin/source/tools USE_SOURCE_PERMISSIONS)

install(DIRECTORY include/ DESTINATION include)
install(FILES CHANGELOG.md CONTRIBUTING.md LICENSE README.md DESTINATION share/doc/hipintrin OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/hipintrin OPTIONAL)

set(CPACK_GENERATOR TGZ)
find_program(HIPINTRIN_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(HIPINTRIN_DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The hipintrin project")
set(CPACK_PACKAGE_DESCRIPTION "Its bitcode is for LLVM ${HIPINTRIN_CLANG_VERSION} and later.")
set(CPACK_PACKAGE_FILE_NAME
    hipintrin-${PROJECT_VERSION}-llvm${HIPINTRIN_LLVM_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ${HIPINTRIN_BUILD_TOOLS})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${PROJECT_BINARY_DIR}/lib/hipintrin/sim")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
