#import <acc/runtime.h>
