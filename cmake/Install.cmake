# What an installation has beyond the programs and libraries, which install themselves: the CMake
# package, pkg-config files, manuals and the Debian package. None holds the prefix, so the
# installation can be moved.

include("${CMAKE_CURRENT_LIST_DIR}/package/accKernelSources.cmake")
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(made "${PROJECT_BINARY_DIR}/package")

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${made}/accConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
install(EXPORT accTargets NAMESPACE acc:: DESTINATION lib/cmake/acc)
install(FILES cmake/package/accConfig.cmake cmake/package/accKernelSources.cmake
  cmake/package/accFindRocm.cmake accelerator/api/libraries.cmake
  "${made}/accConfigVersion.cmake" DESTINATION lib/cmake/acc)

# The target acc::NAME becomes the module acc-NAME, with '-' for '_'. Any further arguments are its
# variables, as NAME=VALUE.
function(acc_install_pkg_config name requires cflags libs)
  if(NOT TARGET acc_${name})
    return()
  endif()
  get_target_property(type acc_${name} TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    string(PREPEND libs "-L\${prefix}/lib -lacc_${name} ")
  endif()
  string(REPLACE "_" "-" module "acc-${name}")
  list(JOIN ARGN "\n" variables)
  configure_file(cmake/package/acc.pc.in "${made}/${module}.pc" @ONLY)
  install(FILES "${made}/${module}.pc" DESTINATION lib/pkgconfig)
endfunction()

include(accelerator/api/libraries.cmake)
foreach(backend IN LISTS ACC_BACKENDS)
  include(accelerator/backends/${backend}/pkg-config.cmake)
  foreach(library IN LISTS ACC_LIBRARIES ACC_EXTRAS)
    set(originals ${ACC_LINK_${library}_${backend}})
    list(TRANSFORM originals PREPEND -l)
    list(JOIN originals " " originals)
    acc_install_pkg_config(${library}_${backend} acc-${backend} "" "${originals}")
  endforeach()
endforeach()

install(FILES LICENSE DESTINATION share/doc/acc-rewrite RENAME copyright)
install(FILES accelerator/backends/cpu/rand/LICENSE.joe-kuo DESTINATION share/doc/acc-rewrite)
# The pages link to these files, so they keep the layout of the checkout.
install(FILES README.md LICENSE action.yml DESTINATION share/doc/acc-rewrite)
install(FILES hooks/gitlab-ci.yml DESTINATION share/doc/acc-rewrite/hooks)
install(DIRECTORY docs compile_commands_examples DESTINATION share/doc/acc-rewrite
  PATTERN regenerate EXCLUDE)
if(NOT ACC_BUILD_TOOL)
  return()
endif()

foreach(program acc-rewrite acc-cc)
  set(script "${CMAKE_CURRENT_LIST_DIR}/package/WriteManuals.cmake")
  add_custom_command(OUTPUT "${made}/${program}.1" "${made}/${program}.bash" "${made}/_${program}"
      "${made}/${program}.fish"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DFOLDER=${made}"
      "-DVERSION=${PROJECT_VERSION}" -P "${script}"
    DEPENDS ${program} "${script}" VERBATIM)
  add_custom_target(${program}-manuals ALL DEPENDS "${made}/${program}.1")
  install(FILES "${made}/${program}.1" DESTINATION share/man/man1)
  install(FILES "${made}/${program}.bash" DESTINATION share/bash-completion/completions
    RENAME ${program})
  install(FILES "${made}/_${program}" DESTINATION share/zsh/vendor-completions)
  install(FILES "${made}/${program}.fish" DESTINATION share/fish/vendor_completions.d)
endforeach()

# LibClang_VERSION belongs to the tool's folder.
get_directory_property(clang_version DIRECTORY tool DEFINITION LibClang_VERSION)
string(REGEX MATCH "^[0-9]+" clang_major "${clang_version}")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME acc-rewrite)
set(CPACK_PACKAGE_CONTACT "The acc-rewrite contributors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds direct CUDA use, rewrites it and verifies the rewrite")
set(CPACK_PACKAGE_DESCRIPTION
  "Rewrites CUDA code to a vendor-neutral interface, which has a CUDA backend and
a CPU backend that runs kernels. The CUDA toolkit is optional.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see that libclang needs its own headers, or that acc-cc runs a compiler.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "clang-${clang_major}, libclang-common-${clang_major}-dev, llvm-${clang_major}, g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, git, libthrust-dev, make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bear, ninja-build, pkg-config")
include(CPack)
