// A reference is a __device__ variable. The device's copy holds the object that it is bound to, and
// the host's copy holds its settings. That copy starts as zeros, so zero is each setting's default.
#ifndef ACC_DETAIL_TEXTURE_REFERENCES_H
#define ACC_DETAIL_TEXTURE_REFERENCES_H

#ifdef __cplusplus

#include <stddef.h>

namespace accDetail {

struct Binding {
  unsigned long long object;
  int first; // The texel at which the program's linear memory starts.
};

struct TextureState;
inline void applySettings(TextureState &state);

// A field of a reference, such as filterMode. Assigning to it rebuilds the bound texture object. It
// is the `index`th int after the Binding, and finds its TextureState from that.
template <class Value_, int index> struct Setting {
  Value_ stored;

  operator Value_() const { return stored; }
  Setting &operator=(const Setting &other) { return *this = Value_(other); }
  Setting &operator=(Value_ value) {
    if (value == Value_(*this)) return *this;
    stored = value;
    applySettings(*reinterpret_cast<TextureState *>(reinterpret_cast<char *>(this) -
                                                    index * sizeof(int) - sizeof(Binding)));
    return *this;
  }
  Setting() = default;
  Setting(const Setting &) = default;
};

// The same for the three address modes, which programs index at run time. They start as clamp.
struct AddressModes {
  int stored[3];

  struct Element {
    AddressModes &modes;
    int axis;

    operator accTextureAddressMode() const { return modes.at(axis); }
    Element(AddressModes &all, int index) : modes(all), axis(index) {}
    Element(const Element &) = default;
    Element &operator=(const Element &other) { return *this = accTextureAddressMode(other); }
    Element &operator=(accTextureAddressMode mode) {
      if (mode == modes.at(axis)) return *this;
      modes.stored[axis] = mode ^ accAddressModeClamp;
      applySettings(
          *reinterpret_cast<TextureState *>(reinterpret_cast<char *>(&modes) - sizeof(Binding)));
      return *this;
    }
  };

  accTextureAddressMode at(int axis) const {
    return accTextureAddressMode(stored[axis] ^ accAddressModeClamp);
  }
  Element operator[](int axis) { return Element(*this, axis); }
  accTextureAddressMode operator[](int axis) const { return at(axis); }
};

// A texture's format, which is that of its type until the program sets one.
template <class Texel_> union FormatField {
  accChannelFormatDesc stored;
  __extension__ struct {
    int x, y, z, w;
    accChannelFormatKind f;
  };

  operator accChannelFormatDesc() const {
    return stored.x ? stored : accCreateChannelDesc<Texel_>();
  }
  accChannelFormatDesc *operator&() { return &(stored = accChannelFormatDesc(*this)); }
  FormatField &operator=(const accChannelFormatDesc &format) {
    stored = format;
    return *this;
  }
};

struct TextureState {
  Binding binding;
  AddressModes addressMode;
  Setting<int, 3> normalized;
  Setting<accTextureFilterMode, 4> filterMode;
  Setting<int, 5> sRGB;
  Setting<unsigned, 6> maxAnisotropy;
  Setting<accTextureFilterMode, 7> mipmapFilterMode;
  Setting<float, 8> mipmapLevelBias;
  Setting<float, 9> minMipmapLevelClamp;
  Setting<float, 10> maxMipmapLevelClamp;
};

// ---- The device's copy ----

inline accError_t readBinding(const void *reference, Binding &binding) {
  return accMemcpyFromSymbol(&binding, reference, sizeof binding, 0, accMemcpyDeviceToHost);
}

// Launches that were made before keep the old binding.
inline accError_t replaceBinding(const void *reference, const Binding binding,
                                 accError_t (*destroy)(unsigned long long)) {
  Binding old = Binding();
  accError_t error = accDeviceSynchronize();
  if (error == accSuccess) error = readBinding(reference, old);
  if (error == accSuccess)
    error = accMemcpyToSymbol(reference, static_cast<const void *>(&binding), sizeof binding, 0,
                              accMemcpyHostToDevice);
  if (error == accSuccess) error = accDeviceSynchronize();
  const unsigned long long unused = error == accSuccess ? old.object : binding.object;
  // A reset of the device may have destroyed it already.
  const accError_t earlier = accPeekAtLastError();
  if (unused && destroy(unused) != accSuccess && earlier == accSuccess) accGetLastError();
  return error;
}

inline accError_t bindTexture(const TextureState &state, const accResourceDesc &resource,
                              accTextureReadMode mode, int first) {
  accTextureDesc settings = accTextureDesc();
  settings.readMode = mode;
  settings.sRGB = state.sRGB;
  if (resource.resType != accResourceTypeLinear) {
    for (int axis = 0; axis < 3; axis++) settings.addressMode[axis] = state.addressMode[axis];
    settings.normalizedCoords = state.normalized;
    settings.filterMode = state.filterMode;
    settings.maxAnisotropy = state.maxAnisotropy;
    settings.mipmapFilterMode = state.mipmapFilterMode;
    settings.mipmapLevelBias = state.mipmapLevelBias;
    settings.minMipmapLevelClamp = state.minMipmapLevelClamp;
    settings.maxMipmapLevelClamp = state.maxMipmapLevelClamp;
  }
  Binding binding = {0, first};
  const accError_t error = accCreateTextureObject(&binding.object, &resource, &settings, NULL);
  return error != accSuccess ? error : replaceBinding(&state, binding, accDestroyTextureObject);
}

// A program may set the fields for its next binding while the old resource is gone, or does not
// suit them. That is no error, but a kernel must not read the old object.
inline void applySettings(TextureState &state) {
  const accError_t earlier = accPeekAtLastError();
  Binding binding = Binding();
  accResourceDesc resource;
  accTextureDesc settings;
  if (readBinding(&state, binding) == accSuccess && binding.object &&
      (accGetTextureObjectResourceDesc(&resource, binding.object) != accSuccess ||
       accGetTextureObjectTextureDesc(&settings, binding.object) != accSuccess ||
       bindTexture(state, resource, settings.readMode, binding.first) != accSuccess))
    replaceBinding(&state, Binding(), accDestroyTextureObject);
  if (earlier == accSuccess) accGetLastError();
}

// ---- The arguments of the functions ----

struct Texture {
  const TextureState &state;
  accTextureReadMode mode;
  accChannelFormatDesc format;

  template <class Reference_>
  Texture(const Reference_ &reference, typename Reference_::Texel_ * = 0)
      : state(reference), mode(Reference_::mode_), format(reference.channelDesc) {}
  template <class Reference_>
  Texture(const Reference_ *reference, typename Reference_::Texel_ * = 0) : Texture(*reference) {}
};

struct Surface {
  const void *reference;

  template <class Reference_>
  Surface(const Reference_ &given, typename Reference_::Surface_ * = 0) : reference(&given) {}
  template <class Reference_>
  Surface(const Reference_ *given, typename Reference_::Surface_ * = 0) : reference(given) {}
};

struct Format {
  accChannelFormatDesc value;

  Format() : value() {}
  Format(const accChannelFormatDesc &given) : value(given) {}
  template <class Texel_> Format(const FormatField<Texel_> &given) : value(given) {}
  template <class Format_> Format(const Format_ *given) : value() {
    if (given) value = *given;
  }
};

inline accResourceDesc resourceOf(accArray_const_t array) {
  accResourceDesc resource = accResourceDesc();
  resource.resType = accResourceTypeArray;
  resource.res.array.array = const_cast<accArray_t>(array);
  return resource;
}

} // namespace accDetail

template <class T, int shape = accTextureType1D, accTextureReadMode mode = accReadModeElementType>
struct accTextureReference : accDetail::TextureState {
  typedef T Texel_;
  static constexpr accTextureReadMode mode_ = mode;
  accDetail::FormatField<T> channelDesc;
};

template <class T, int shape = accSurfaceType1D> struct accSurfaceReference {
  typedef void Surface_;
  accDetail::Binding binding;
  accChannelFormatDesc channelDesc;
};

inline accError_t accBindTexture(size_t *offset, accDetail::Texture texture, const void *pointer,
                                 accDetail::Format format, size_t bytes = ~0U) {
  const accChannelFormatDesc &bits = format.value;
  const size_t texel = static_cast<size_t>(bits.x + bits.y + bits.z + bits.w) / 8;
  int device = 0, alignment = 1;
  size_t most = 0;
  accError_t error = accGetDevice(&device);
  if (error == accSuccess)
    error = accDeviceGetAttribute(&alignment, accDevAttrTextureAlignment, device);
  if (error == accSuccess) error = accDeviceGetTexture1DLinearMaxWidth(&most, &bits, device);
  if (error != accSuccess) return error;
  // A start that is no whole number of texels from an aligned one is left for the device to refuse.
  size_t before = reinterpret_cast<size_t>(pointer) % static_cast<size_t>(alignment);
  if (before % texel) before = 0;
  accResourceDesc resource = accResourceDesc();
  resource.resType = accResourceTypeLinear;
  resource.res.linear.devPtr = const_cast<char *>(static_cast<const char *>(pointer)) - before;
  resource.res.linear.desc = bits;
  resource.res.linear.sizeInBytes = bytes == ~0U ? most * texel : before + bytes;
  if (offset) *offset = 0;
  return accDetail::bindTexture(texture.state, resource, texture.mode,
                                static_cast<int>(before / texel));
}

inline accError_t accBindTexture(size_t *offset, accDetail::Texture texture, const void *pointer,
                                 size_t bytes = ~0U) {
  return accBindTexture(offset, texture, pointer, texture.format, bytes);
}

inline accError_t accBindTexture2D(size_t *offset, accDetail::Texture texture, const void *pointer,
                                   accDetail::Format format, size_t width, size_t height,
                                   size_t pitch) {
  accResourceDesc resource = accResourceDesc();
  resource.resType = accResourceTypePitch2D;
  resource.res.pitch2D.devPtr = const_cast<void *>(pointer);
  resource.res.pitch2D.desc = format.value;
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = pitch;
  if (offset) *offset = 0;
  return accDetail::bindTexture(texture.state, resource, texture.mode, 0);
}

inline accError_t accBindTexture2D(size_t *offset, accDetail::Texture texture, const void *pointer,
                                   size_t width, size_t height, size_t pitch) {
  return accBindTexture2D(offset, texture, pointer, texture.format, width, height, pitch);
}

// An array has a format of its own.
inline accError_t accBindTextureToArray(accDetail::Texture texture, accArray_const_t array,
                                        accDetail::Format = accDetail::Format()) {
  return accDetail::bindTexture(texture.state, accDetail::resourceOf(array), texture.mode, 0);
}

inline accError_t accBindTextureToMipmappedArray(accDetail::Texture texture,
                                                 accMipmappedArray_const_t mipmap,
                                                 accDetail::Format = accDetail::Format()) {
  accResourceDesc resource = accResourceDesc();
  resource.resType = accResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = const_cast<accMipmappedArray_t>(mipmap);
  return accDetail::bindTexture(texture.state, resource, texture.mode, 0);
}

inline accError_t accBindSurfaceToArray(accDetail::Surface surface, accArray_const_t array,
                                        accDetail::Format = accDetail::Format()) {
  const accResourceDesc resource = accDetail::resourceOf(array);
  accDetail::Binding binding = accDetail::Binding();
  const accError_t error = accCreateSurfaceObject(&binding.object, &resource);
  if (error != accSuccess) return error;
  return accDetail::replaceBinding(surface.reference, binding, accDestroySurfaceObject);
}

inline accError_t accUnbindTexture(accDetail::Texture texture) {
  return accDetail::replaceBinding(&texture.state, accDetail::Binding(), accDestroyTextureObject);
}

inline accError_t accGetTextureAlignmentOffset(size_t *offset, accDetail::Texture texture) {
  accDetail::Binding binding = accDetail::Binding();
  const accError_t error = accDetail::readBinding(&texture.state, binding);
  if (error != accSuccess) return error;
  if (!offset) return accErrorInvalidValue;
  *offset = 0;
  return binding.object ? accSuccess : accErrorInvalidTextureBinding;
}

#ifdef ACC_KERNEL_SOURCE
#include <acc/detail/texture_reads.h>
#endif

#endif

#endif
