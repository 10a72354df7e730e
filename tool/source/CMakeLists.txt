acc_add_stage(source SOURCES condition.c lexer.c paths.c source_file.c spelling.c template.c)
