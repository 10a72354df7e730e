# acc::fft_cpu checks arguments and calls FFTW. That is under the GPL, so nothing else links it.
option(ACC_WITH_FFTW "Build acc::fft_cpu where FFTW is installed" ON)
find_path(ACC_FFTW_INCLUDE_DIR fftw3.h)
find_library(ACC_FFTW_LIBRARY fftw3)
find_library(ACC_FFTWF_LIBRARY fftw3f)
if(NOT ACC_WITH_FFTW OR NOT ACC_FFTW_INCLUDE_DIR OR NOT ACC_FFTW_LIBRARY OR NOT ACC_FFTWF_LIBRARY)
  message(STATUS "acc::fft_cpu is left out: it needs libfftw3-dev and ACC_WITH_FFTW")
  return()
endif()

acc_add_cpu_library(fft "${ACC_FFTW_LIBRARY}" "${ACC_FFTWF_LIBRARY}")
target_include_directories(acc_fft_cpu SYSTEM PRIVATE "${ACC_FFTW_INCLUDE_DIR}")
