struct Functor { int value; __device__ void operator()() const {} };
static_assert(!__nv_is_extended_device_lambda_closure_type(Functor), "it is no lambda");

template <class F> bool submit(F) {
  static_assert(__nv_is_extended_device_lambda_closure_type(F) ||
                __nv_is_extended_host_device_lambda_closure_type(F), "it must run in a kernel");
  return __nv_is_extended_device_lambda_closure_type(F); // manual: unmapped
}

int main(int count, char **) {
  return !submit([=] __device__() { return count; }) || !submit([] __device__() { return 0; });
}
