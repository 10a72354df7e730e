acc_add_stage(locate SOURCES installation.c)
