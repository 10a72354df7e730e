cmake_minimum_required(VERSION 3.25)
project(acc VERSION 0.1.0 LANGUAGES C CXX)

# As a subproject, only the interface is built: it needs neither libclang nor GLib.
option(ACC_BUILD_TOOL "Build acc-rewrite and acc-cc" ${PROJECT_IS_TOP_LEVEL})
option(ACC_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ACC_WERROR "Treat compiler warnings as errors" OFF)
option(ACC_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(BuildSettings)

add_subdirectory(accelerator)
if(ACC_BUILD_TOOL)
  add_subdirectory(tool)
endif()
include(Install)
if(ACC_BUILD_TOOL AND ACC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
