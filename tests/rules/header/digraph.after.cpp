%:include <acc/half.h>
