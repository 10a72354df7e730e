// A warp's matrix product, with its operands spread over the lanes as PTX's mma instruction has
// them.
//
// The lanes form 8 groups of 4. Of each block of 8 rows of A, group g has row g, and of each block
// of 8 columns of B, column g. A group's lanes share such a line word by word. Of each 8 x 8 block
// of the result, lane t of group g has row g, columns 2t and 2t + 1.
#ifndef ACC_NEUTRAL_MATRIX_PRODUCT_H
#define ACC_NEUTRAL_MATRIX_PRODUCT_H

#include <acc/neutral/engine.h>

namespace accDetail::matrix {

constexpr unsigned groupLanes = 4;

// Each lane brings `own`, and gets that of the `lanes` lanes from `first` on.
template <class Part_, unsigned lanes>
void collect(const Part_ &own, unsigned first, Part_ (&got)[lanes]) {
  constexpr size_t whole = sizeof own, step = sizeof(engine::Bits);
#pragma GCC unroll 16
  for (size_t done = 0; done < whole; done += step) {
    const size_t bytes = whole - done < step ? whole - done : step;
    engine::Bits bits = 0;
    __builtin_memcpy(&bits, reinterpret_cast<const char *>(&own) + done, bytes);
    engine::meet(~0U, bits);
    for (unsigned i = 0; i < lanes; i++) {
      const engine::Bits offer = engine::offerOf(first + i, bits);
      __builtin_memcpy(reinterpret_cast<char *>(&got[i]) + done, &offer, bytes);
    }
  }
}

// Adds A times B to `sums`. `add(sum, a, b)` adds the products of the elements in two words.
template <class Sum_, class Word_, int rowBlocks, int columnBlocks, int depth, class Add_>
void multiply(Sum_ (&sums)[columnBlocks][rowBlocks][2], const Word_ (&a)[depth][rowBlocks],
              const Word_ (&b)[columnBlocks][depth], Add_ add) {
  Word_ row[groupLanes][depth][rowBlocks], columns[2 * groupLanes][columnBlocks][depth];
  collect(a, engine::lane() / groupLanes * groupLanes, row);
  collect(b, engine::lane() % groupLanes * 2 * groupLanes, columns);
  for (int across = 0; across < columnBlocks; across++)
    for (int down = 0; down < rowBlocks; down++)
      for (unsigned column = 0; column < 2; column++)
        for (int word = 0; word < depth; word++)
          for (unsigned lane = 0; lane < groupLanes; lane++)
            add(sums[across][down][column], row[lane][word][down],
                columns[column * groupLanes + lane][across][word]);
}

} // namespace accDetail::matrix

#endif
