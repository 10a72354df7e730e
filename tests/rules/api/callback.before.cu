void CUDART_CB done(void *data);
