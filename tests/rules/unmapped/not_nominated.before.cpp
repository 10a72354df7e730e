#ifdef WITH_OTHER
using namespace other;
void merge() { DeviceMerge::run(this_cluster()); }
#endif
