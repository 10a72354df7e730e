# A folder with the shape of the CUDA toolkit, which is what builds find on other backends. CMake,
# Meson and Makefiles locate and check it in their own ways, so none of them needs a module of ours.
# Its compilers are acc-cc, its headers stop the compilation, and its libraries are empty.
set(root "${PROJECT_BINARY_DIR}/libexec/acc-cc/toolkit")
file(MAKE_DIRECTORY "${root}/bin" "${root}/nvvm/libdevice")
# Projects copy these beside the kernels that they give to NVRTC.
foreach(name cooperative_groups cccl/cuda cccl/nv)
  file(MAKE_DIRECTORY "${root}/include/${name}")
endforeach()

foreach(name nvcc cc c++ gcc g++)
  file(CREATE_LINK ../../../../bin/acc-cc "${root}/bin/${name}" SYMBOLIC)
endforeach()

include("${PROJECT_SOURCE_DIR}/accelerator/api/libraries.cmake")

set(other_headers
  builtin_types cublas cublas_api cuda_gl_interop cuda_pipeline cuda_profiler_api cudnn
  device_functions device_launch_parameters driver_types npp nvToolsExt vector_functions
  vector_types)
list(TRANSFORM other_headers APPEND .h)
foreach(name IN LISTS ACC_REPLACED_HEADERS other_headers)
  file(CONFIGURE OUTPUT "${root}/include/${name}" CONTENT
    "#error \"<${name}> is CUDA's, and this backend hides it: run acc-rewrite --fix\"\n")
endforeach()

# A linker script that holds only a comment is a library with nothing in it.
set(libraries cudadevrt.a cudart_static.a culibos.a cudart.so nvToolsExt.so)
foreach(name IN LISTS ACC_REPLACED_LIBRARIES)
  list(APPEND libraries ${name}.so ${name}_static.a)
endforeach()
foreach(name IN LISTS libraries)
  file(CONFIGURE OUTPUT "${root}/lib64/lib${name}" CONTENT
    "/* Empty: acc-cc links the backend instead. */\n")
endforeach()
file(CREATE_LINK lib64 "${root}/lib" SYMBOLIC)

# Meson reads the version here.
file(CONFIGURE OUTPUT "${root}/version.txt" CONTENT "CUDA Version 13.0.0\n")

# Searched last of all, so that a missing Thrust is reported with the package to install.
set(missing "${PROJECT_BINARY_DIR}/libexec/acc-cc/missing")
foreach(name
    complex copy count device_ptr device_vector execution_policy extrema fill for_each functional
    generate host_vector inner_product iterator/counting_iterator pair random reduce remove scan
    sequence sort transform transform_reduce tuple unique)
  file(CONFIGURE OUTPUT "${missing}/thrust/${name}.h" CONTENT
    "#error \"Thrust was not found: install libthrust-dev\"\n")
endforeach()

install(DIRECTORY "${root}" "${missing}" DESTINATION libexec/acc-cc)
acc_ship(probe libexec/acc-cc/probe)
acc_ship(before_clang libexec/acc-cc/before_clang)
acc_ship(before_thrust libexec/acc-cc/before_thrust)
