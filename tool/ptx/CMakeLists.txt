acc_add_stage(ptx SOURCES forms.c opcode.c operands.c program.c reader.c)
target_include_directories(stage_ptx PRIVATE "${PROJECT_SOURCE_DIR}/accelerator/include")
