# Complex numbers.
version: 1
library: complex
spelling:
  cuda: {acc: cu, make_acc: make_cu}

parts:
  complex:
    header: acc/complex.h
    headers:
      acc/complex.h:
        replaces: [cuComplex.h]
        cuda: [cuComplex.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/complex.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/complex.h]
    guards:
      ACC_HAS_COMPLEX: {cuda: CU_COMPLEX_H_, header: acc/target.h}
    functions:
      - make_accComplex
      - make_accFloatComplex
      - make_accDoubleComplex
      - accCreal
      - accCrealf
      - accCimag
      - accCimagf
      - accCabs
      - accCabsf
      - accConj
      - accConjf
      - accCadd
      - accCaddf
      - accCsub
      - accCsubf
      - accCmul
      - accCmulf
      - accCdiv
      - accCdivf
      - accCfma
      - accCfmaf
      - accComplexFloatToDouble
      - accComplexDoubleToFloat
    types:
      - accComplex: {hip: hipComplex}
      - accFloatComplex
      - accDoubleComplex: {hip: hipDoubleComplex}
