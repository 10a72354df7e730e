// LAPACK's routines for spectra may print, or never end, on a matrix that is not finite.
#pragma once

#include "work.h"

// Looks only at the triangle that `uplo` names, unless that is ACCBLAS_FILL_MODE_FULL.
bool matrix_is_finite(Matrix matrix, accblasFillMode_t uplo);

// The outcome for such a matrix. Fills a real vector with NaN, and returns the `info`.
int spectrum_give_up(Matrix values);
