acc_add_stage(python
  SOURCES device_string.c imports.c python.c python_lexer.c tensor.c torch_cuda.c
  USES stage_rewriters stage_source)
