# This library is loaded into other people's programs, which have no sanitizer runtime.
if(ACC_SANITIZE)
  add_compile_options(-fno-sanitize=all)
  add_link_options(-fno-sanitize=all)
endif()
add_library(acc_redirect MODULE hiding.c redirect.c)
target_link_libraries(acc_redirect PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(acc_redirect PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/acc-cc")
install(TARGETS acc_redirect LIBRARY DESTINATION libexec/acc-cc)
