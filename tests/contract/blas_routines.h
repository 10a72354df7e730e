// The typed BLAS routines under one name each: ROUTINE(gemm) is accblasSgemm where T is float.
#pragma once

#include <acc/blas_xt.h>

#include <type_traits>

template <class T, class S, class D, class C, class Z> auto pick(S s, D d, C c, Z z) {
  if constexpr (std::is_same_v<T, float>) return s;
  if constexpr (std::is_same_v<T, double>) return d;
  if constexpr (std::is_same_v<T, accComplex>) return c;
  if constexpr (std::is_same_v<T, accDoubleComplex>) return z;
}

template <class T> using RealOf = decltype(pick<T>(0.f, 0., 0.f, 0.));

#define NAMED(s, d, c, z) pick<T>(accblas##s, accblas##d, accblas##c, accblas##z)
#define ROUTINE(name) NAMED(S##name, D##name, C##name, Z##name)

// Those with irregular names.
#define IAMAX NAMED(Isamax, Idamax, Icamax, Izamax)
#define IAMIN NAMED(Isamin, Idamin, Icamin, Izamin)
#define IAMAX_64 NAMED(Isamax_64, Idamax_64, Icamax_64, Izamax_64)
#define IAMIN_64 NAMED(Isamin_64, Idamin_64, Icamin_64, Izamin_64)
#define ASUM NAMED(Sasum, Dasum, Scasum, Dzasum)
#define NRM2 NAMED(Snrm2, Dnrm2, Scnrm2, Dznrm2)
#define NRM2_64 NAMED(Snrm2_64, Dnrm2_64, Scnrm2_64, Dznrm2_64)
#define DOTU NAMED(Sdot, Ddot, Cdotu, Zdotu)
#define DOTC NAMED(Sdot, Ddot, Cdotc, Zdotc)
#define REAL_SCAL NAMED(Sscal, Dscal, Csscal, Zdscal)
#define REAL_ROT NAMED(Srot, Drot, Csrot, Zdrot)
#define GERU NAMED(Sger, Dger, Cgeru, Zgeru)
#define GERC NAMED(Sger, Dger, Cgerc, Zgerc)
#define HEMV NAMED(Ssymv, Dsymv, Chemv, Zhemv)
#define HER NAMED(Ssyr, Dsyr, Cher, Zher)
#define HER2 NAMED(Ssyr2, Dsyr2, Cher2, Zher2)
#define HEMM NAMED(Ssymm, Dsymm, Chemm, Zhemm)
#define HERK NAMED(Ssyrk, Dsyrk, Cherk, Zherk)
#define HER2K NAMED(Ssyr2k, Dsyr2k, Cher2k, Zher2k)
#define XT_GEMM NAMED(XtSgemm, XtDgemm, XtCgemm, XtZgemm)
