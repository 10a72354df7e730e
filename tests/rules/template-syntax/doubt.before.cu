template <class Tile> __device__ int lowest(Tile tile) {
  return tile.lane<0>(1); // manual: template-syntax
}

template <class T> void clear(T value);
template <class T> void clear<T *>(T *value) {} // manual: template-syntax
