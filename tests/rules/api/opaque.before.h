struct CUstream_st; // manual: api
void wait(struct CUstream_st *stream); // manual: api
