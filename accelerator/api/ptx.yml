# Inline PTX. The rule inline-ptx writes its one macro, which has no original.
version: 1
library: runtime

parts:
  ptx:
    header: acc/ptx.h
    headers:
      acc/ptx.h:
        cuda: [acc/cuda/ptx.h]
        cpu: [acc/cpu/ptx.h]
        hip: [acc/hip/ptx.h]
