CUDA_DIR = /usr/local/cuda
NVCC = $(CUDA_DIR)/bin/nvcc
NVCCFLAGS = -O2 -arch=sm_80 -Xcompiler -Wall,-Wextra

test_transpose: test_transpose.o transpose.o
	$(CXX) $^ -o $@ -L$(CUDA_DIR)/lib64 -lcudart_static -ldl -lrt -pthread

transpose.o: transpose.cu transpose.h
	$(NVCC) $(NVCCFLAGS) -DTILE=16 -c $< -o $@

test_transpose.o: test_transpose.cpp transpose.h
	$(CXX) -O2 -I$(CUDA_DIR)/include -c $< -o $@

test: test_transpose
	./test_transpose

clean:
	rm -f test_transpose *.o

.PHONY: test clean
