"""As much of the CUDA driver as it takes to load PTX and launch a kernel."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Sequence
from ctypes import byref, c_int, c_size_t, c_uint64, c_void_p
from typing import NamedTuple

import ptxkit

_ERROR_LOG, _ERROR_LOG_SIZE = 5, 6  # options of the driver's compiler


class Memory(NamedTuple):
    address: int
    size: int


class Device:
    """The first GPU. Memory and modules last until the process ends."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL("libcuda.so.1")
        device, context, name = c_int(), c_void_p(), ctypes.create_string_buffer(256)
        self._call("cuInit", 0)
        self._call("cuDeviceGet", byref(device), 0)
        self._call("cuDeviceGetName", name, len(name), device)
        self._call("cuDevicePrimaryCtxRetain", byref(context), device)
        self._call("cuCtxSetCurrent", context)
        self.name = name.value.decode()

    def load(self, module: ptxkit.Module) -> c_void_p:
        handle, log = c_void_p(), ctypes.create_string_buffer(4096)
        options = (c_int * 2)(_ERROR_LOG, _ERROR_LOG_SIZE)
        values = (c_void_p * 2)(ctypes.addressof(log), len(log))
        if self._library.cuModuleLoadDataEx(byref(handle), bytes(module), 2, options, values):
            raise RuntimeError(f"the driver refuses the module: {log.value.decode()}")
        return handle

    def upload(self, code: str, values: Sequence[float]) -> Memory:
        """`code` is a format character of `struct`."""
        data, address = struct.pack(f"<{len(values)}{code}", *values), c_uint64()
        self._call("cuMemAlloc_v2", byref(address), c_size_t(len(data)))
        self._call("cuMemcpyHtoD_v2", address, data, c_size_t(len(data)))
        return Memory(address.value, len(data))

    def download(self, code: str, memory: Memory) -> list[float]:
        data = ctypes.create_string_buffer(memory.size)
        self._call("cuMemcpyDtoH_v2", data, c_uint64(memory.address), c_size_t(memory.size))
        return [value for (value,) in struct.iter_unpack(f"<{code}", data.raw)]

    def variable(self, module: c_void_p, name: str) -> Memory:
        address, size = c_uint64(), c_size_t()
        self._call("cuModuleGetGlobal_v2", byref(address), byref(size), module, name.encode())
        return Memory(address.value, size.value)

    def launch(
        self,
        module: c_void_p,
        name: str,
        grid: tuple[int, int],
        threads: int,
        *arguments: Memory | int | float,
    ) -> None:
        """Run a kernel to its end. Numbers are passed in 32 bits."""
        kernel = c_void_p()
        self._call("cuModuleGetFunction", byref(kernel), module, name.encode())
        values = [_c_value(argument) for argument in arguments]
        pointers = (c_void_p * len(values))(*map(ctypes.addressof, values))
        self._call("cuLaunchKernel", kernel, *grid, 1, threads, 1, 1, 0, None, pointers, None)
        self._call("cuCtxSynchronize")

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._library, function)(*arguments):
            raise RuntimeError(f"{function} fails with CUDA error {status}")


def _c_value(argument: Memory | int | float) -> c_uint64 | c_int | ctypes.c_float:
    if isinstance(argument, Memory):
        return c_uint64(argument.address)
    return c_int(argument) if isinstance(argument, int) else ctypes.c_float(argument)
