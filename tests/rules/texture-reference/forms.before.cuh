typedef texture<int, 1> Lookup;                // manual: texture-reference
texture<int, 2> made(0, 1, 1);                 // manual: texture-reference
const textureReference *untyped;               // manual: unmapped
