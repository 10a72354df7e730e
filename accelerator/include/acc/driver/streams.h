/* Part of <acc/driver.h>: streams and events. */
#ifndef ACC_DRIVER_STREAMS_H
#define ACC_DRIVER_STREAMS_H

/* Each is the runtime's function of the same name, on the same objects. */
ACCDRVresult accdrvStreamCreate(ACCDRVstream *stream, unsigned flags);
ACCDRVresult accdrvStreamCreateWithPriority(ACCDRVstream *stream, unsigned flags, int priority);
ACCDRVresult accdrvStreamDestroy(ACCDRVstream stream);
ACCDRVresult accdrvStreamGetFlags(ACCDRVstream stream, unsigned *flags);
ACCDRVresult accdrvStreamGetPriority(ACCDRVstream stream, int *priority);
ACCDRVresult accdrvStreamGetId(ACCDRVstream stream, unsigned long long *id);
ACCDRVresult accdrvStreamQuery(ACCDRVstream stream);
ACCDRVresult accdrvStreamSynchronize(ACCDRVstream stream);
ACCDRVresult accdrvStreamWaitEvent(ACCDRVstream stream, ACCDRVevent event, unsigned flags);
ACCDRVresult accdrvStreamAttachMemAsync(ACCDRVstream stream, ACCDRVdeviceptr address, size_t bytes,
                                        unsigned flags);
ACCDRVresult accdrvStreamAddCallback(ACCDRVstream stream, ACCDRVstreamCallback callback, void *data,
                                     unsigned flags);
ACCDRVresult accdrvLaunchHostFunc(ACCDRVstream stream, ACCDRVhostFn function, void *data);

ACCDRVresult accdrvEventCreate(ACCDRVevent *event, unsigned flags);
ACCDRVresult accdrvEventDestroy(ACCDRVevent event);
ACCDRVresult accdrvEventRecord(ACCDRVevent event, ACCDRVstream stream);
ACCDRVresult accdrvEventRecordWithFlags(ACCDRVevent event, ACCDRVstream stream, unsigned flags);
ACCDRVresult accdrvEventQuery(ACCDRVevent event);
ACCDRVresult accdrvEventSynchronize(ACCDRVevent event);
ACCDRVresult accdrvEventElapsedTime(float *milliseconds, ACCDRVevent start, ACCDRVevent end);

#endif
