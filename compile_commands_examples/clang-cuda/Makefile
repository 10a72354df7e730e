# CUDA 13 needs clang 22.
CLANG = $(shell command -v clang++-22 || echo clang++)
CUDA_DIR = /usr/local/cuda

dot: dot.o
	$(CLANG) $< -o $@ -L$(CUDA_DIR)/lib64 -lcudart_static -ldl -lrt -pthread

dot.o: dot.cpp
	$(CLANG) -x cuda --cuda-path=$(CUDA_DIR) --cuda-gpu-arch=sm_80 -O2 $(CXXFLAGS) -c $< -o $@

test: dot
	./dot

clean:
	rm -f dot dot.o

.PHONY: test clean
