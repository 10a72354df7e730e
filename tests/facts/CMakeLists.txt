# scan-facts shows e2e/test_facts.py what lies behind the findings. It is one folder below the top of
# the build tree, as the programs in bin are, and so finds the parser and the policies.
add_executable(scan-facts scan_facts.c)
target_link_libraries(scan-facts PRIVATE stage_rewriters)
set_target_properties(scan-facts PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
