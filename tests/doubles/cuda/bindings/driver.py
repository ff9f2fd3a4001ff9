"""A double of cuda.bindings.driver. test_engine.py compares its signatures with the real ones."""

from enum import IntEnum

import fake_gpu as _gpu


class CUresult(IntEnum):
    CUDA_SUCCESS = 0
    CUDA_ERROR_NO_DEVICE = 100
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901


class CUstream_flags(IntEnum):
    CU_STREAM_NON_BLOCKING = 1


class CUstreamCaptureMode(IntEnum):
    CU_STREAM_CAPTURE_MODE_THREAD_LOCAL = 1


_OK = CUresult.CUDA_SUCCESS


def cuInit(Flags):
    return (CUresult.CUDA_ERROR_NO_DEVICE if _gpu.SETTINGS.get("no_device") else _OK,)


def cuDeviceGet(ordinal):
    return _OK, ("device", ordinal)


def cuDeviceGetName(length, dev):
    assert dev == ("device", 0)
    return _OK, _gpu.NAME.encode().ljust(length, b"\0")


def cuDevicePrimaryCtxRetain(dev):
    return _OK, ("primary", dev)


def cuCtxSetCurrent(ctx):
    _gpu.contexts()[-1:] = [ctx == ("primary", ("device", 0))]
    return (_OK,)


def cuStreamCreate(Flags):
    return _OK, _gpu.new_stream()


def cuMemAlloc(bytesize):
    return _OK, _gpu.allocate(bytesize)


def cuMemAllocHost(bytesize):
    return _OK, _gpu.allocate_pinned(bytesize).ctypes.data


def cuMemcpyHtoDAsync(dstDevice, srcHost, ByteCount, hStream):
    _gpu.copy(dstDevice, srcHost, ByteCount, hStream, to_device=True)
    return (_OK,)


def cuMemcpyDtoHAsync(dstHost, srcDevice, ByteCount, hStream):
    _gpu.copy(srcDevice, dstHost, ByteCount, hStream, to_device=False)
    return (_OK,)


def cuStreamSynchronize(hStream):
    _gpu.synchronise(hStream)
    return (_OK,)


def cuStreamBeginCapture(hStream, mode):
    assert isinstance(mode, CUstreamCaptureMode)
    _gpu.captures[hStream] = []
    return (_OK,)


def cuStreamEndCapture(hStream):
    graph = _gpu.captures.pop(hStream)
    return (CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, None) if _gpu.SETTINGS.get("no_capture") else (_OK, graph)


def cuGraphInstantiate(hGraph, flags):
    return _OK, tuple(hGraph)


def cuGraphLaunch(hGraphExec, hStream):
    assert isinstance(hGraphExec, tuple), "the graph was not instantiated"
    _gpu.events.append("graph launch")
    for work in hGraphExec:
        _gpu.enqueue(hStream, work)
    return (_OK,)
