# Graphs and stream capture.
version: 1
library: graphs
spelling:
  cuda: {acc: cuda}
  hip: {acc: hip}

parts:
  graphs:
    header: acc/runtime.h
    declared_in: acc/runtime_api.h
    functions:
      - accStreamBeginCapture
      - accStreamBeginCaptureToGraph
      - accStreamEndCapture
      - accStreamIsCapturing
      - accStreamGetCaptureInfo
      - accStreamUpdateCaptureDependencies
      - accThreadExchangeStreamCaptureMode
      - accGraphCreate
      - accGraphDestroy
      - accGraphClone
      - accGraphNodeFindInClone
      - accGraphDestroyNode
      - accGraphAddDependencies
      - accGraphRemoveDependencies
      - accGraphGetNodes
      - accGraphGetRootNodes
      - accGraphGetEdges
      - accGraphNodeGetDependencies
      - accGraphNodeGetDependentNodes
      - accGraphDebugDotPrint
      - accGraphAddNode
      - accGraphAddKernelNode
      - accGraphAddMemcpyNode
      - accGraphAddMemcpyNode1D
      - accGraphAddMemcpyNodeToSymbol
      - accGraphAddMemcpyNodeFromSymbol
      - accGraphAddMemsetNode
      - accGraphAddHostNode
      - accGraphAddChildGraphNode
      - accGraphAddEventRecordNode
      - accGraphAddEventWaitNode
      - accGraphAddEmptyNode
      - accGraphAddMemAllocNode
      - accGraphAddMemFreeNode
      - accGraphConditionalHandleCreate
      - accGraphSetConditional
      - accGraphNodeGetType
      - accGraphNodeSetParams
      - accGraphKernelNodeSetParams
      - accGraphMemcpyNodeSetParams
      - accGraphMemcpyNodeSetParams1D
      - accGraphMemcpyNodeSetParamsToSymbol
      - accGraphMemcpyNodeSetParamsFromSymbol
      - accGraphMemsetNodeSetParams
      - accGraphHostNodeSetParams
      - accGraphEventRecordNodeSetEvent
      - accGraphEventWaitNodeSetEvent
      - accGraphKernelNodeGetParams
      - accGraphKernelNodeSetAttribute
      - accGraphKernelNodeGetAttribute
      - accGraphMemcpyNodeGetParams
      - accGraphMemsetNodeGetParams
      - accGraphHostNodeGetParams
      - accGraphChildGraphNodeGetGraph
      - accGraphEventRecordNodeGetEvent
      - accGraphEventWaitNodeGetEvent
      - accGraphMemAllocNodeGetParams
      - accGraphMemFreeNodeGetParams
      - accGraphInstantiate
      - accGraphInstantiateWithFlags
      - accGraphInstantiateWithParams
      - accGraphExecGetFlags
      - accGraphExecDestroy
      - accGraphUpload
      - accGraphLaunch
      - accGraphExecUpdate
      - accGraphNodeSetEnabled
      - accGraphNodeGetEnabled
      - accGraphExecNodeSetParams
      - accGraphExecKernelNodeSetParams
      - accGraphExecMemcpyNodeSetParams
      - accGraphExecMemcpyNodeSetParams1D
      - accGraphExecMemcpyNodeSetParamsToSymbol
      - accGraphExecMemcpyNodeSetParamsFromSymbol
      - accGraphExecMemsetNodeSetParams
      - accGraphExecHostNodeSetParams
      - accGraphExecChildGraphNodeSetParams
      - accGraphExecEventRecordNodeSetEvent
      - accGraphExecEventWaitNodeSetEvent
      - accDeviceGetGraphMemAttribute
      - accDeviceSetGraphMemAttribute
      - accDeviceGraphMemTrim
    types:
      - accGraph_t
      - accGraphNode_t
      - accGraphExec_t
      - accGraphObject: {cuda: CUgraph_st}
      - accGraphNodeObject: {cuda: CUgraphNode_st}
      - accGraphExecObject: {cuda: CUgraphExec_st}
      - accGraphConditionalHandle
      - accGraphEdgeData
      - accGraphNodeParams
      - accKernelNodeParams
      - accKernelNodeParamsV2
      - accMemcpyNodeParams
      - accMemsetParams
      - accMemsetParamsV2
      - accHostNodeParams
      - accHostNodeParamsV2
      - accChildGraphNodeParams
      - accEventRecordNodeParams
      - accEventWaitNodeParams
      - accMemAllocNodeParams
      - accMemAllocNodeParamsV2
      - accMemFreeNodeParams
      - accConditionalNodeParams
      - accGraphInstantiateParams
      - accGraphExecUpdateResultInfo
      - accKernelNodeAttrID
      - accKernelNodeAttrValue
    constants:
      accEventRecordExternal: {value: 1, note: "In a capture, the call becomes a node."}
      accEventWaitExternal: 1
      accKernelNodeAttributeAccessPolicyWindow: accLaunchAttributeAccessPolicyWindow
      accKernelNodeAttributeCooperative: accLaunchAttributeCooperative
      accKernelNodeAttributePriority: accLaunchAttributePriority
      accGraphKernelNodePortDefault: 0
      accGraphKernelNodePortProgrammatic: 1
      accGraphKernelNodePortLaunchCompletion: 2
    enumerations:
      - tag: accStreamCaptureStatus
        values:
          accStreamCaptureStatusNone: 0
          accStreamCaptureStatusActive: 1
          accStreamCaptureStatusInvalidated: 2
      - tag: accStreamCaptureMode
        values:
          accStreamCaptureModeGlobal: 0
          accStreamCaptureModeThreadLocal: 1
          accStreamCaptureModeRelaxed: 2
      - tag: accStreamUpdateCaptureDependenciesFlags
        values:
          accStreamAddCaptureDependencies: 0
          accStreamSetCaptureDependencies: 1
      - tag: accGraphNodeType
        values:
          accGraphNodeTypeKernel: 0
          accGraphNodeTypeMemcpy: 1
          accGraphNodeTypeMemset: 2
          accGraphNodeTypeHost: 3
          accGraphNodeTypeGraph: 4
          accGraphNodeTypeEmpty: 5
          accGraphNodeTypeWaitEvent: 6
          accGraphNodeTypeEventRecord: 7
          accGraphNodeTypeExtSemaphoreSignal: 8
          accGraphNodeTypeExtSemaphoreWait: 9
          accGraphNodeTypeMemAlloc: 10
          accGraphNodeTypeMemFree: 11
          accGraphNodeTypeConditional: 13
          accGraphNodeTypeCount: 14
      - tag: accGraphConditionalHandleFlags
        values:
          accGraphCondAssignDefault: 1
      - tag: accGraphConditionalNodeType
        values:
          accGraphCondTypeIf: 0
          accGraphCondTypeWhile: 1
          accGraphCondTypeSwitch: 2
      - tag: accGraphExecUpdateResult
        values:
          accGraphExecUpdateSuccess: 0
          accGraphExecUpdateError: 1
          accGraphExecUpdateErrorTopologyChanged: 2
          accGraphExecUpdateErrorNodeTypeChanged: 3
          accGraphExecUpdateErrorFunctionChanged: 4
          accGraphExecUpdateErrorParametersChanged: 5
          accGraphExecUpdateErrorNotSupported: 6
          accGraphExecUpdateErrorUnsupportedFunctionChange: 7
          accGraphExecUpdateErrorAttributesChanged: 8
      - tag: accGraphMemAttributeType
        values:
          accGraphMemAttrUsedMemCurrent: 0
          accGraphMemAttrUsedMemHigh: 1
          accGraphMemAttrReservedMemCurrent: 2
          accGraphMemAttrReservedMemHigh: 3
      - tag: accGraphDebugDotFlags
        values:
          accGraphDebugDotFlagsVerbose: 1
          accGraphDebugDotFlagsKernelNodeParams: 4
          accGraphDebugDotFlagsMemcpyNodeParams: 8
          accGraphDebugDotFlagsMemsetNodeParams: 16
          accGraphDebugDotFlagsHostNodeParams: 32
          accGraphDebugDotFlagsEventNodeParams: 64
          accGraphDebugDotFlagsExtSemasSignalNodeParams: 128
          accGraphDebugDotFlagsExtSemasWaitNodeParams: 256
          accGraphDebugDotFlagsKernelNodeAttributes: 512
          accGraphDebugDotFlagsHandles: 1024
          accGraphDebugDotFlagsConditionalNodeParams: 32768
      - tag: accGraphChildGraphNodeOwnership
        values:
          accGraphChildGraphOwnershipClone: 0
      - tag: accGraphInstantiateFlags
        values:
          accGraphInstantiateFlagAutoFreeOnLaunch: 1
          accGraphInstantiateFlagUpload: 2
          accGraphInstantiateFlagUseNodePriority: 8
      - tag: accGraphInstantiateResult
        typedefs: [accGraphInstantiateResult]
        values:
          accGraphInstantiateSuccess: 0
          accGraphInstantiateError: 1
          accGraphInstantiateInvalidStructure: 2
          accGraphInstantiateNodeOperationNotSupported: 3
          accGraphInstantiateMultipleDevicesNotSupported: 4
          accGraphInstantiateConditionalHandleUnused: 5
      - typedefs: [accGraphDependencyType]
        values:
          accGraphDependencyTypeDefault: 0
          accGraphDependencyTypeProgrammatic: 1
    hip:
      own: [accStreamBeginCaptureToGraph, accStreamGetCaptureInfo,
        accStreamUpdateCaptureDependencies, accGraphAddDependencies, accGraphRemoveDependencies,
        accGraphGetEdges, "accGraphNodeGetDepend*", accGraphAddNode, accGraphAddMemAllocNode,
        accGraphInstantiate, accGraphInstantiateWithParams, accGraphExecUpdate, accKernelNodeParams,
        accMemsetParams, accHostNodeParams]
      unused: [accGraphInstantiateResult, accGraphDependencyType, accGraphChildGraphNodeOwnership,
        "accGraphDebugDotFlags*", accGraphInstantiateFlags,
        accGraphExecUpdateErrorAttributesChanged, accStreamUpdateCaptureDependenciesFlags]
      since:
        "5.3": [accGraphUpload, "accDevice?etGraphMemAttribute", accDeviceGraphMemTrim,
          "accGraphMemAttr*", "accGraphNodeTypeExtSemaphore*"]
        "5.5": [accGraphDebugDotPrint, accGraphAddMemFreeNode, accGraphMemFreeNodeGetParams,
          "accGraphNode?etEnabled", accGraphNodeTypeMemAlloc, accGraphNodeTypeMemFree]
      lacks:
        - names: ["accGraphCond*", accGraphSetConditional, accGraphNodeTypeConditional,
            accConditionalNodeParams]
          advice: >-
            HIP has no conditional nodes. Decide on the host, or keep this code under #ifndef
            ACC_BACKEND_HIP.
        - names: [accGraphNodeSetParams, accGraphExecNodeSetParams]
          advice: >-
            Use the function for the node's type, such as accGraphKernelNodeSetParams.
        - names: [accGraphExecGetFlags, "accGraphKernelNode?etAttribute",
            accGraphMemAllocNodeGetParams, accEventRecordExternal, accEventWaitExternal]
          advice: >-
            HIP has nothing that does this. Do without it, or keep this code under #ifndef
            ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true
      prefixes: [cudaGraph, cudaKernelNode, cudaUserObject, cudaStreamGraph, cudaGetCurrentGraphExec]
      advice: >-
        User objects, semaphores, and graphs that a kernel launches or updates have no neutral form.
        Do this from the host, or keep this code under #ifdef ACC_BACKEND_CUDA.
