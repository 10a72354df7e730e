/* On CUDA the macro of <acc/ptx.h> gives the statement that it marks. */
#ifndef ACC_CUDA_PTX_H
#define ACC_CUDA_PTX_H

#define ACC_PTX(...) __VA_ARGS__

#endif
