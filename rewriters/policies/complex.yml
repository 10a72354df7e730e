version: 1
library: complex
header: acc/complex.h

headers:
  cuComplex.h: acc/complex.h
guards:
  CU_COMPLEX_H_: {to: ACC_HAS_COMPLEX, header: acc/target.h}
types:
  cuComplex: accComplex
  cuFloatComplex: accFloatComplex
  cuDoubleComplex: accDoubleComplex
functions:
  make_cuComplex: make_accComplex
  make_cuFloatComplex: make_accFloatComplex
  make_cuDoubleComplex: make_accDoubleComplex
  cuCreal: accCreal
  cuCrealf: accCrealf
  cuCimag: accCimag
  cuCimagf: accCimagf
  cuCabs: accCabs
  cuCabsf: accCabsf
  cuConj: accConj
  cuConjf: accConjf
  cuCadd: accCadd
  cuCaddf: accCaddf
  cuCsub: accCsub
  cuCsubf: accCsubf
  cuCmul: accCmul
  cuCmulf: accCmulf
  cuCdiv: accCdiv
  cuCdivf: accCdivf
  cuCfma: accCfma
  cuCfmaf: accCfmaf
  cuComplexFloatToDouble: accComplexFloatToDouble
  cuComplexDoubleToFloat: accComplexDoubleToFloat
