acc_add_stage(source SOURCES lexer.c source_file.c spelling.c)
