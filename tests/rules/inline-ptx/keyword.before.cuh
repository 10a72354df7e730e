#define ASM_KEYWORD __asm__
#define ASM ASM_KEYWORD volatile
