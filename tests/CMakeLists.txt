find_package(PkgConfig REQUIRED)
pkg_check_modules(Cmocka IMPORTED_TARGET cmocka)
# Debian's python3-pytest belongs to the system's interpreter, which may not be first on PATH.
find_program(ACC_PYTEST NAMES pytest-3 pytest)
if(NOT Cmocka_FOUND OR NOT ACC_PYTEST)
  message(STATUS "The tests are left out: install libcmocka-dev and python3-pytest to build them")
  return()
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")

# unit/STAGE/test_NAME.c is a cmocka program that tests the library stage_STAGE.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*/test_*.c)
foreach(source IN LISTS unit_tests)
  string(REGEX MATCH "([^/]+)/test_([^/]+)\\.c$" _ "${source}")
  set(name unit.${CMAKE_MATCH_1}.${CMAKE_MATCH_2})
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE stage_${CMAKE_MATCH_1} PkgConfig::Cmocka)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 120)
endforeach()

# e2e/test_NAME.py uses the built programs as a user would. See e2e/conftest.py for status 77.
file(GLOB e2e_tests CONFIGURE_DEPENDS e2e/test_*.py)
foreach(source IN LISTS e2e_tests)
  string(REGEX MATCH "test_([^/]+)\\.py$" _ "${source}")
  add_test(NAME e2e.${CMAKE_MATCH_1} COMMAND "${ACC_PYTEST}" -q -rs -p no:cacheprovider "${source}")
  set_tests_properties(e2e.${CMAKE_MATCH_1} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77
    ENVIRONMENT "ACC_BUILD_DIR=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()

# Suites with build rules of their own.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
