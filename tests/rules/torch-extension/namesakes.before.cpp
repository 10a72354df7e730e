enum class DeviceType { CPU, CUDA };
constexpr DeviceType kCUDA = DeviceType::CUDA;
struct Buffer {
  DeviceType type;
  bool is_cuda() const { return type == kCUDA; }
};
bool on_device(const Buffer &buffer) { return buffer.is_cuda(); }
#ifdef NEVER
bool again(const Buffer *buffer) { return buffer->is_cuda() || buffer->type == DeviceType::CUDA; }
#endif
