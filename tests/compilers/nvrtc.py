"""Usage: nvrtc.py LIBNVRTC FILE OPTION...

Compiles CUDA source at run time, as CuPy does, and prints its PTX.
"""

import ctypes
import sys
from pathlib import Path

library, file, *options = sys.argv[1:]
nvrtc = ctypes.CDLL(library)
program = ctypes.c_void_p()


def text_of(part: str) -> str:
    size = ctypes.c_size_t()
    getattr(nvrtc, f"nvrtcGet{part}Size")(program, ctypes.byref(size))
    buffer = ctypes.create_string_buffer(size.value)
    getattr(nvrtc, f"nvrtcGet{part}")(program, buffer)
    return buffer.value.decode()


nvrtc.nvrtcCreateProgram(ctypes.byref(program), Path(file).read_bytes(), b"k.cu", 0, None, None)
arguments = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
status = nvrtc.nvrtcCompileProgram(program, len(options), arguments)
if status != 0 or text_of("ProgramLog"):
    sys.exit(text_of("ProgramLog") or f"NVRTC failed with {status}")
print(text_of("PTX"))
