# Finds libclang and libLLVM through the newest llvm-config, or the one in LLVM_CONFIG.
#
# Defines the targets LibClang::clang and LibClang::LLVM, LibClang_VERSION, LibClang_BIN_DIR and
# LibClang_RESOURCE_DIR, the folder of clang's own headers.

set(names "")
foreach(major RANGE 19 30)
  list(PREPEND names llvm-config-${major})
endforeach()
find_program(LLVM_CONFIG NAMES ${names} llvm-config)

if(LLVM_CONFIG)
  foreach(query version includedir libdir bindir)
    execute_process(COMMAND "${LLVM_CONFIG}" --${query}
      OUTPUT_VARIABLE llvm_${query} OUTPUT_STRIP_TRAILING_WHITESPACE)
  endforeach()
  string(REGEX MATCH "^[0-9.]+" LibClang_VERSION "${llvm_version}")
  string(REGEX MATCH "^[0-9]+" major "${llvm_version}")
  set(LibClang_BIN_DIR "${llvm_bindir}")
  find_path(LibClang_INCLUDE_DIR clang-c/Index.h PATHS "${llvm_includedir}" NO_DEFAULT_PATH)
  find_library(LibClang_LIBRARY clang PATHS "${llvm_libdir}" NO_DEFAULT_PATH)
  find_path(LibClang_LLVM_INCLUDE_DIR llvm-c/Object.h PATHS "${llvm_includedir}" NO_DEFAULT_PATH)
  find_library(LibClang_LLVM_LIBRARY NAMES LLVM LLVM-${major} PATHS "${llvm_libdir}" NO_DEFAULT_PATH)
  find_path(LibClang_RESOURCE_DIR include/stddef.h PATHS "${llvm_libdir}/clang/${major}"
    NO_DEFAULT_PATH)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang
  REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR
    LibClang_LLVM_LIBRARY LibClang_LLVM_INCLUDE_DIR
  VERSION_VAR LibClang_VERSION
  REASON_FAILURE_MESSAGE "On Debian, install libclang-22-dev and llvm-22-dev.")

if(LibClang_FOUND AND NOT TARGET LibClang::clang)
  add_library(LibClang::clang UNKNOWN IMPORTED)
  set_target_properties(LibClang::clang PROPERTIES IMPORTED_LOCATION "${LibClang_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${LibClang_INCLUDE_DIR}")
  # On Debian the links belong to llvm-N-dev, and the package's dependency is the library's own.
  file(REAL_PATH "${LibClang_LLVM_LIBRARY}" llvm_library)
  add_library(LibClang::LLVM UNKNOWN IMPORTED)
  set_target_properties(LibClang::LLVM PROPERTIES IMPORTED_LOCATION "${llvm_library}"
    INTERFACE_INCLUDE_DIRECTORIES "${LibClang_LLVM_INCLUDE_DIR}")
endif()
