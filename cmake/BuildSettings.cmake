# Compiler settings for the whole project, and the shape of the build tree.
#
# The build tree has the layout of an installation (bin/, lib/, include/, share/), so the programs
# find their files the same way in both: relative to themselves.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow
  "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(ACC_WERROR)
  add_compile_options(-Werror)
endif()

set(ACC_SANITIZE_FLAGS "")
if(ACC_SANITIZE)
  set(ACC_SANITIZE_FLAGS
    -fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
  add_compile_options(${ACC_SANITIZE_FLAGS})
  add_link_options(${ACC_SANITIZE_FLAGS})
endif()

# Shows the source folder or file SOURCE at DESTINATION in the build tree, and installs it there.
function(acc_ship source destination)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET destination PARENT_PATH parent)
  cmake_path(GET destination FILENAME name)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${parent}")
  file(CREATE_LINK "${source}" "${PROJECT_BINARY_DIR}/${destination}" SYMBOLIC)
  if(IS_DIRECTORY "${source}")
    install(DIRECTORY "${source}/" DESTINATION "${destination}" USE_SOURCE_PERMISSIONS)
  else()
    install(FILES "${source}" DESTINATION "${parent}" RENAME "${name}")
  endif()
endfunction()
