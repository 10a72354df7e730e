# The common part of libcu++: atomics, barriers, pipelines, and what cuda::std shares with C++17.
version: 1
library: libcudacxx

parts:
  libcudacxx:
    header: acc/cxx.h
    headers:
      acc/cxx.h:
        cuda: [acc/cuda/cxx.h]
        cpu: [acc/runtime.h, acc/cpu/engine.h, acc/neutral/cxx.h]
        hip: [acc/runtime.h, acc/hip/engine.h, acc/neutral/cxx.h, acc/hip/cxx.h]
      acc/cxx/atomic.h:
        replaces: [cuda/atomic]
        cuda: [cuda/atomic]
        cpu: []
        hip: []
      acc/cxx/barrier.h:
        replaces: [cuda/barrier]
        cuda: [cuda/barrier]
        cpu: []
        hip: []
      acc/cxx/functional.h:
        replaces: [cuda/functional]
        cuda: [cuda/functional]
        cpu: []
        hip: []
      acc/cxx/iterator.h:
        replaces: [cuda/iterator]
        cuda: [acc/cuda/cxx_iterator.h]
        cpu: []
        hip: []
      acc/cxx/pipeline.h:
        replaces: [cuda/pipeline]
        cuda: [cuda/pipeline]
        cpu: []
        hip: []
      acc/cxx/std/array.h:
        replaces: [cuda/std/array]
        cuda: [cuda/std/array]
        cpu: []
        hip: []
      acc/cxx/std/atomic.h:
        replaces: [cuda/std/atomic]
        cuda: [cuda/std/atomic]
        cpu: []
        hip: []
      acc/cxx/std/barrier.h:
        replaces: [cuda/std/barrier]
        cuda: [cuda/std/barrier]
        cpu: []
        hip: []
      acc/cxx/std/cassert.h:
        replaces: [cuda/std/cassert]
        cuda: [cuda/std/cassert]
        cpu: []
        hip: []
      acc/cxx/std/cfloat.h:
        replaces: [cuda/std/cfloat]
        cuda: [cuda/std/cfloat]
        cpu: []
        hip: []
      acc/cxx/std/climits.h:
        replaces: [cuda/std/climits]
        cuda: [cuda/std/climits]
        cpu: []
        hip: []
      acc/cxx/std/cmath.h:
        replaces: [cuda/std/cmath]
        cuda: [cuda/std/cmath]
        cpu: []
        hip: []
      acc/cxx/std/cstddef.h:
        replaces: [cuda/std/cstddef]
        cuda: [cuda/std/cstddef]
        cpu: []
        hip: []
      acc/cxx/std/cstdint.h:
        replaces: [cuda/std/cstdint]
        cuda: [cuda/std/cstdint]
        cpu: []
        hip: []
      acc/cxx/std/functional.h:
        replaces: [cuda/std/functional]
        cuda: [cuda/std/functional]
        cpu: []
        hip: []
      acc/cxx/std/limits.h:
        replaces: [cuda/std/limits]
        cuda: [cuda/std/limits]
        cpu: []
        hip: []
      acc/cxx/std/optional.h:
        replaces: [cuda/std/optional]
        cuda: [cuda/std/optional]
        cpu: []
        hip: []
      acc/cxx/std/type_traits.h:
        replaces: [cuda/std/type_traits]
        cuda: [cuda/std/type_traits]
        cpu: []
        hip: []
      acc/cxx/std/utility.h:
        replaces: [cuda/std/utility]
        cuda: [cuda/std/utility]
        cpu: []
        hip: []
    hip:
      differs:
        - names: ["acc::cxx::pipeline_role"]
          advice: >-
            On an AMD GPU 32 or 64 threads move in step, and cannot wait for each other. Give each
            role a multiple of 64 threads, or keep this code under #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: ["*_iterator"]
      provides: [acc/cxx.h]
      prefixes: [__pipeline_, __mbarrier_, NV_IF_TARGET, NV_IF_ELSE_TARGET, NV_DISPATCH_TARGET,
        NV_PROVIDES_SM_, NV_IS_DEVICE, NV_IS_HOST]
      advice: >-
        acc::cxx lacks this part of libcu++. Use thrust:: for a pair, a tuple or a complex number,
        and std:: in host code. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
      headers:
        "cuda/*": {manual: ""}
        nv/target: {manual: ""}
        "cuda_pipeline*": {manual: ""}
        "cuda_awbarrier*": {manual: ""}
      functions:
        # A barrier's friend, which only its argument finds.
        cuda::init: {portable: true}
      namespaces:
        cuda:
          to: acc::cxx
          members: [
            thread_scope, thread_scope_thread, thread_scope_block, thread_scope_device,
            thread_scope_system, memory_order, memory_order_relaxed, memory_order_consume,
            memory_order_acquire, memory_order_release, memory_order_acq_rel, memory_order_seq_cst,
            atomic, atomic_ref, atomic_thread_fence, barrier, memcpy_async, aligned_size_t,
            async_contract_fulfillment, pipeline, pipeline_role, pipeline_shared_state,
            make_pipeline, pipeline_consumer_wait_prior, pipeline_producer_commit, maximum, minimum,
            proclaim_return_type,
            # From CUDA 13.1
            counting_iterator, constant_iterator, discard_iterator, strided_iterator,
            transform_iterator, make_counting_iterator, make_constant_iterator,
            make_discard_iterator, make_strided_iterator, make_transform_iterator,
          ]
        # Pairs and tuples are left out because Thrust's are libcu++'s, and the host library's would
        # not mix with them. A complex number is aligned differently in the two libraries.
        cuda::std:
          to: acc::cxx::std
          members: [
            # Atomics and barriers
            atomic, atomic_ref, atomic_thread_fence, atomic_signal_fence, barrier, memory_order,
            memory_order_relaxed, memory_order_consume, memory_order_acquire, memory_order_release,
            memory_order_acq_rel, memory_order_seq_cst, thread_scope, thread_scope_thread,
            thread_scope_block, thread_scope_device, thread_scope_system,
            # Numbers
            size_t, ptrdiff_t, nullptr_t, byte, int8_t, int16_t, int32_t, int64_t, uint8_t,
            uint16_t, uint32_t, uint64_t, intptr_t, uintptr_t, intmax_t, uintmax_t, numeric_limits,
            min, max, clamp, abs, fabs, fmin, fmax, fmod, fma, copysign, floor, ceil, round, trunc,
            sqrt, cbrt, hypot, pow, exp, exp2, expm1, log, log2, log10, log1p, sin, cos, tan, asin,
            acos, atan, atan2, sinh, cosh, tanh, isnan, isinf, isfinite, signbit,
            # Function objects
            identity, plus, minus, multiplies, divides, modulus, negate, equal_to, not_equal_to,
            less, less_equal, greater, greater_equal, logical_and, logical_or, logical_not, bit_and,
            bit_or, bit_xor, bit_not,
            # Utilities
            array, optional, nullopt, nullopt_t, make_optional, move, forward, swap, exchange,
            declval, as_const, integer_sequence, index_sequence, make_integer_sequence,
            make_index_sequence, index_sequence_for,
            # Type traits
            integral_constant, bool_constant, true_type, false_type, void_t, enable_if, enable_if_t,
            conditional, conditional_t, common_type, common_type_t, decay, decay_t, remove_const,
            remove_const_t, remove_cv, remove_cv_t, remove_pointer, remove_pointer_t,
            remove_reference, remove_reference_t, make_signed, make_signed_t, make_unsigned,
            make_unsigned_t, underlying_type, underlying_type_t, invoke_result, invoke_result_t,
            is_same, is_same_v, is_void, is_void_v, is_integral, is_integral_v, is_floating_point,
            is_floating_point_v, is_arithmetic, is_arithmetic_v, is_signed, is_signed_v,
            is_unsigned, is_unsigned_v, is_enum, is_enum_v, is_pointer, is_pointer_v, is_reference,
            is_reference_v, is_const, is_const_v, is_array, is_array_v, is_base_of, is_base_of_v,
            is_convertible, is_convertible_v, is_trivially_copyable, is_trivially_copyable_v,
          ]
