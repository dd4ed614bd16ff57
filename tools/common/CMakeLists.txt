add_library(hipintrin-tools STATIC compiler.cpp machine.cpp process.cpp table.cpp text.cpp worker.cpp)
target_link_libraries(hipintrin-tools PUBLIC hipintrin-hip-device)
add_dependencies(hipintrin-tools hipintrin-bitcode)
if(HIPINTRIN_HAS_SIMULATOR)
  add_dependencies(hipintrin-tools hipintrin-sim)
endif()

file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/share/hipintrin")

# hipintrin_ship(<folder>...): files that the tools read when they run, at the same place under share/.
function(hipintrin_ship)
  foreach(folder IN LISTS ARGN)
    get_filename_component(parent share/hipintrin/${folder} DIRECTORY)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/hipintrin/${folder}"
         SYMBOLIC)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION ${parent}
            PATTERN CMakeLists.txt EXCLUDE)
  endforeach()
endfunction()
