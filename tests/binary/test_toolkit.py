"""Binaries from NVIDIA's own tools give the modules that `cuobjdump` finds in them."""

import shutil
import subprocess
import sys

import pytest

import ptxkit
from tools import binaries

NVCC, FATBINARY, CUOBJDUMP = map(binaries.find, ["nvcc", "fatbinary", "cuobjdump"])
MODES = {"none": "none", "speed": "lz4", "size": "zstd"}
SOURCE = """
__global__ void scale(float *data, float by) { data[threadIdx.x] *= by; }
int main() { scale<<<1, 1>>>(nullptr, 2); }
"""
CODES = [
    *("-gencode", "arch=compute_80,code=[sm_80,compute_80]"),
    *("-gencode", "arch=compute_90a,code=compute_90a"),
]

pytestmark = pytest.mark.skipif(
    not (NVCC and FATBINARY and CUOBJDUMP),
    reason="nvidia-cuda-nvcc and nvidia-cuda-cuobjdump are not installed",
)


def run(folder, *command):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout


def modules(path):
    return sorted((entry.target, entry.data) for entry in ptxkit.extract(path))


def compiled(folder, *options):
    """The object file of `SOURCE`."""
    if sys.platform != "linux" or not all(map(shutil.which, ["gcc", "g++", "ar"])):
        pytest.skip("nvcc needs a host compiler: these tests use GCC, on Linux")
    (folder / "k.cu").write_text(SOURCE)
    run(folder, NVCC, "-allow-unsupported-compiler", "-Xcompiler=-fPIC", "-c", "k.cu", *options)
    return folder / "k.o"


@pytest.mark.parametrize("mode", MODES)
def test_an_object_a_program_a_library_an_archive_and_a_wheel(tmp_path, mode):
    expected = binaries.dumped_modules(compiled(tmp_path, *CODES, f"--compress-mode={mode}"))
    assert [target for target, _ in expected] == ["sm_80", "sm_90a"]
    assert {entry.compression for entry in ptxkit.extract(tmp_path / "k.o")} == {MODES[mode]}
    # Neither is run, so neither needs the CUDA runtime.
    run(tmp_path, "g++", "k.o", "-o", "program", "-Wl,--unresolved-symbols=ignore-all")
    run(tmp_path, "g++", "k.o", "-o", "libk.so", "-shared", "-s")
    run(tmp_path, "ar", "rcs", "libk.a", "k.o")
    for name in ("k.o", "program", "libk.so", "libk.a"):
        path = tmp_path / name
        assert modules(path) == binaries.dumped_modules(path) == expected
        (tmp_path / "k.whl").write_bytes(binaries.wheel({name: path.read_bytes()}))
        assert modules(tmp_path / "k.whl") == expected
    (tmp_path / "listing").write_bytes(run(tmp_path, CUOBJDUMP, "-ptx", "libk.a"))
    assert modules(tmp_path / "listing") == expected


def test_relocatable_code_with_debug_data(tmp_path):
    path = compiled(tmp_path, "-rdc=true", "-G", "-arch=sm_90")
    assert modules(path) == binaries.dumped_modules(path) != []


@pytest.mark.parametrize(
    "options",
    [
        *([f"--compress-mode={mode}"] for mode in MODES),
        ["--concat"],
        ["--concat", "--compress-mode=speed", "--ident=blur/k.cu", "--cmdline=-O2 -v  "],
    ],
)
def test_a_fat_binary_and_its_listing(tmp_path, options):
    targets, images = ["sm_100f", "sm_80", "sm_90a"], []
    for target in targets:
        (tmp_path / f"{target}.ptx").write_bytes(binaries.module(target=target))
        images.append(f"--image3=kind=ptx,sm={target[3:]},file={target}.ptx")
    run(tmp_path, FATBINARY, "--create=k.fatbin", *options, *images)
    expected = binaries.dumped_modules(tmp_path / "k.fatbin")
    assert [target for target, _ in expected] == targets
    assert modules(tmp_path / "k.fatbin") == expected
    (tmp_path / "listing").write_bytes(run(tmp_path, CUOBJDUMP, "-ptx", "k.fatbin"))
    assert modules(tmp_path / "listing") == expected


@pytest.mark.parametrize("compression", MODES.values())
def test_cuobjdump_reads_the_binaries_that_the_other_tests_make(tmp_path, compression):
    text = binaries.module(target="sm_90a")
    fat = binaries.fat_binary(binaries.entry(text, "sm_90a", compression, "k.cu"))
    (tmp_path / "k.so").write_bytes(binaries.elf({".nv_fatbin": fat}))
    assert binaries.dumped_modules(tmp_path / "k.so") == [("sm_90a", text)]
