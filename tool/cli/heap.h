// A scan keeps every file's text. On a tree with little CUDA, growing the heap a page at a time
// then costs as much as the scan itself. So the heap is grown in one step, on huge pages where it
// can be.
#pragma once

// Call it before any thread starts. It only ever changes the speed.
void heap_prepare(void);
