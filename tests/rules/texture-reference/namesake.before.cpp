template <class Pixel, int axes> struct texture {};
texture<float, 2> own;
