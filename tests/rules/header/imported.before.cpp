#import <cuda_runtime.h>
