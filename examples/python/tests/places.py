"""The kinds of array that the tests run on. Each puts a NumPy array in its place, and gets one back."""

import ctypes
import importlib.util
import os

import decant
import numpy as np


class Numpy:
    device = "cpu"

    def put(self, array):
        return array

    def get(self, result):
        assert isinstance(result, np.ndarray)
        return result


class Torch:
    def __init__(self, device):
        self.device = device

    def put(self, array):
        import torch

        # The copy has the array's own gaps.
        whole = array if array.base is None else array.base
        offset = (array.ctypes.data - whole.ctypes.data) // array.itemsize
        strides = [stride // array.itemsize for stride in array.strides]
        return torch.from_numpy(whole).to(self.device).as_strided(array.shape, strides, offset)

    def get(self, result):
        assert result.device.type == self.device
        return result.cpu().numpy()


class _Tensor(ctypes.Structure):
    """DLPack's DLTensor."""

    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
    )

    @classmethod
    def of(cls, capsule):
        pointer = ctypes.pythonapi.PyCapsule_GetPointer
        pointer.restype, pointer.argtypes = ctypes.c_void_p, (ctypes.py_object, ctypes.c_char_p)
        return cls.from_address(pointer(capsule, b"dltensor"))


class Disguised:
    """An array of no known library: a NumPy array's shape, with another address, device or type."""

    def __init__(self, array, data=None, device=1, code=None):
        self.array, self.data, self.device, self.code = array, data, device, code
        self.streams = []

    def __dlpack_device__(self):
        return self.device, 0

    def __dlpack__(self, stream=None):
        self.streams.append(stream)
        capsule = self.array.__dlpack__()
        tensor = _Tensor.of(capsule)
        tensor.data, tensor.device[0], tensor.code = self.data or tensor.data, self.device, self.code or tensor.code
        return capsule


class BareCuda:
    """Device memory from the CUDA runtime itself, which also works under an emulator."""

    device = "cuda"

    def __init__(self):
        self.runtime = ctypes.CDLL(None)

    def copy(self, to, source, size):
        assert self.runtime.cudaMemcpy(ctypes.c_void_p(to), ctypes.c_void_p(source), ctypes.c_size_t(size), 4) == 0

    def put(self, array):
        whole = array if array.base is None else array.base
        memory = ctypes.c_void_p()
        assert self.runtime.cudaMalloc(ctypes.byref(memory), ctypes.c_size_t(max(whole.nbytes, 1))) == 0
        self.copy(memory.value, whole.ctypes.data, whole.nbytes)
        return Disguised(array, memory.value + array.ctypes.data - whole.ctypes.data, device=2)

    def get(self, result):
        capsule = result.__dlpack__()
        tensor = _Tensor.of(capsule)
        assert tensor.device[0] == 2
        shape, strides = tensor.shape[: tensor.ndim], tensor.strides[: tensor.ndim]
        words = np.empty(1 + sum((n - 1) * step for n, step in zip(shape, strides, strict=True)), np.int32)
        self.copy(words.ctypes.data, tensor.data, words.nbytes)
        words = words.view(np.float32) if tensor.code == 2 else words
        return np.lib.stride_tricks.as_strided(words, shape, [4 * step for step in strides])


def chosen():
    """Those that DECANT_TEST_PLACES names; by default NumPy, and PyTorch on the host if it is there."""
    makers = {"numpy": Numpy, "torch": lambda: Torch("cpu"), "torch-cuda": lambda: Torch("cuda"), "cuda": BareCuda}
    default = "numpy,torch" if importlib.util.find_spec("torch") else "numpy"
    places = {name: makers[name]() for name in os.environ.get("DECANT_TEST_PLACES", default).split(",")}
    assert decant.built_with_cuda or all(place.device == "cpu" for place in places.values())
    return places
