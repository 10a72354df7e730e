app: src/main.cu
	nvcc -DLOGGED $^ -o $@
