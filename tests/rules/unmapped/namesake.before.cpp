#include <vision/absent.hpp>
using namespace vision;
using namespace cuda; // manual: unmapped
