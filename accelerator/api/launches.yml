# Launches by a kernel's address, with attributes, and cooperative ones.
version: 1
library: launch_functions
spelling:
  cuda: {acc: cuda}
  hip: {acc: hip}

parts:
  launch_functions:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    functions:
      - accLaunchKernel
      - accLaunchCooperativeKernel
      - accLaunchKernelExC
      - accLaunchKernelEx
      - accFuncGetParamInfo
      - accGetFuncBySymbol
    types:
      - accFunction_t
      - accFunctionObject: {cuda: CUfunc_st}
      - accLaunchAttribute
      - accLaunchAttributeID
      - accLaunchAttributeValue
      - accLaunchConfig_t
      - accLaunchMemSyncDomainMap
    constants:
      accStreamTailLaunch: {value: "((accStream_t)3)", note: "For launches that a kernel makes."}
      accStreamFireAndForget: "((accStream_t)4)"
    enumerations:
      - tag: accLaunchMemSyncDomain
        typedefs: [accLaunchMemSyncDomain]
        values:
          accLaunchMemSyncDomainDefault: 0
          accLaunchMemSyncDomainRemote: 1
    hip:
      own: ["accLaunch*Kernel", accLaunchKernelExC]
      unused: ["accLaunchMemSyncDomain*"]
      since:
        "6.2": [accGetFuncBySymbol]
      lacks:
        - names: [accFuncGetParamInfo]
          advice: >-
            HIP cannot be asked this. Use offsetof on a structure of the parameters, or keep this
            code under #ifndef ACC_BACKEND_HIP.
        - names: [accStreamTailLaunch, accStreamFireAndForget]
          advice: >-
            A kernel cannot launch another on HIP. Launch it from the host, or keep this code under
            #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
      prefixes: [cudaLaunch, cudaConfigureCall, cudaSetupArgument, cudaGetParameterBuffer]
      advice: >-
        This way to launch has no neutral form. Use accLaunch or accLaunchKernelEx, or keep this code
        under #ifdef ACC_BACKEND_CUDA.

  # In CUDA these share one enumeration with the streams' attributes.
  launch_attributes:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    enumerations:
      - tag: accStreamAttrID
        typedefs: [accStreamAttrID]
        values:
          accStreamAttributeAccessPolicyWindow: 1
          accStreamAttributeSynchronizationPolicy: 3
          accStreamAttributePriority: 8
          accLaunchAttributeIgnore: 0
          accLaunchAttributeAccessPolicyWindow: 1
          accLaunchAttributeCooperative: 2
          accLaunchAttributeSynchronizationPolicy: 3
          accLaunchAttributeProgrammaticStreamSerialization: 6
          accLaunchAttributeProgrammaticEvent: 7
          accLaunchAttributePriority: 8
          accLaunchAttributeMemSyncDomainMap: 9
          accLaunchAttributeMemSyncDomain: 10
          accLaunchAttributeLaunchCompletionEvent: 12
          accLaunchAttributePreferredSharedMemoryCarveout: 14
    hip:
      unused: ["*Attr*"]
      lacks:
        - names: ["accLaunchAttribute*Event"]
          advice: >-
            A launch with this attribute fails on HIP. Record the event after the launch, or keep
            this code under #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
