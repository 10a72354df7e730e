# The module acc-cuda. cmake/Install.cmake includes this file.
acc_install_pkg_config(cuda "" "-I\${prefix}/include -I\${cudaroot}/include -DACC_BACKEND_CUDA"
  "-L\${cudaroot}/lib64 -lcudart_static -ldl -lrt -lpthread" "cudaroot=/usr/local/cuda")
