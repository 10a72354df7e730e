acc_add_stage(locate SOURCES installation.c program.c toolkit.c)
