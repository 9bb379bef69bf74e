"""Usage: workloads.py NAME OUT.npz

Runs an ordinary job in someone else's OpenCL program, on the first device, and saves the results.
Nothing here calls lastbit.
"""

# mypy: disable-error-code="import-not-found, no-untyped-call"

import ctypes
import functools
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pyopencl as cl

Results = dict[str, Any]

# Where each of clmath's functions is worth comparing.
DOMAINS = {
    (-1, 1): "acos acospi asin asinpi atanh",
    (1, 100): "acosh",
    (0.01, 30): "log log10 log1p log2 sqrt lgamma tgamma",
    (-20, 20): "asinh atan atanpi cbrt cos cosh cospi exp exp10 exp2 expm1 sin sinh sinpi tan tanh "
    "tanpi ceil floor rint round trunc",
    (-4, 4): "erf erfc",
}


def pyopencl(dtype: type) -> Results:
    import pyopencl as cl
    from pyopencl import array, clmath, clrandom

    context = first_context()
    queue = cl.CommandQueue(context)
    generator = np.random.default_rng(1)

    def uniform(low: float, high: float) -> array.Array:
        return array.to_device(queue, generator.uniform(low, high, 20_000).astype(dtype))

    results: Results = {}
    for domain, names in DOMAINS.items():
        for name in names.split():
            results[name] = getattr(clmath, name)(uniform(*domain))
    x, y = uniform(0.1, 10), uniform(-5, 5)
    results |= {"atan2": clmath.atan2(y, x), "fmod": clmath.fmod(y, x), "pow": x**y, "/": y / x}
    # One work-item to a group, so that only the loop is left for a compiler to vectorise.
    source = """kernel void sums(global T* sums, global const T* terms, int count) {
      T sum = 0;
      for (int i = 0; i < count; ++i) sum += terms[get_global_id(0) * count + i];
      sums[get_global_id(0)] = sum; }"""
    program = cl.Program(context, source).build(f"-DT={'float' if y.dtype == 'f4' else 'double'}")
    results["sums in a loop"] = sums = array.empty(queue, 100, dtype)
    program.sums(queue, (100,), (1,), sums.data, y.data, np.int32(200))
    results["running sums"] = array.cumsum(y)
    for engine in clrandom.PhiloxGenerator, clrandom.ThreefryGenerator:
        random = engine(context, seed=42)
        for fill in random.fill_uniform, random.fill_normal:
            # PyOpenCL deals the counters out by the launch's size, which it takes from the device.
            values = array.empty(queue, 100_000, dtype)
            results[f"{engine.__name__}.{fill.__name__}"] = values
            fill(values)
    return {name: values.get() for name, values in results.items()}


def opencv() -> Results:
    import cv2

    cv2.ocl.setUseOpenCL(True)
    if not cv2.ocl.useOpenCL():
        sys.exit("OpenCV found no OpenCL device")
    generator = np.random.default_rng(1)
    x, y = (cv2.UMat(generator.random((256, 256), np.float32) + 0.1) for _ in range(2))
    colour = cv2.UMat(generator.random((256, 256, 3), np.float32))
    results = {
        "pow": cv2.pow(x, 1.7),
        "exp": cv2.exp(x),
        "log": cv2.log(x),
        "magnitude": cv2.magnitude(x, y),
        "phase": cv2.phase(x, y),
        "Lab": cv2.cvtColor(colour, cv2.COLOR_BGR2Lab),
        "blur": cv2.GaussianBlur(x, (7, 7), 1.5),
        "Harris corners": cv2.cornerHarris(x, 3, 3, 0.04),
        "eigenvalue corners": cv2.cornerMinEigenVal(x, 3),
        "DFT": cv2.dft(x, flags=cv2.DFT_COMPLEX_OUTPUT),
    }
    return {name: values.get() for name, values in results.items()}


def openmm() -> Results:
    import openmm as mm
    from openmm import app

    field = app.ForceField("tip3p.xml")
    water = app.Modeller(app.Topology(), [])
    water.addSolvent(field, boxSize=mm.Vec3(1.9, 1.9, 1.9))
    system = field.createSystem(
        water.topology, nonbondedMethod=app.PME, nonbondedCutoff=0.9, constraints=app.HBonds
    )
    integrator = mm.VerletIntegrator(0.002)
    platform = mm.Platform.getPlatformByName("OpenCL")
    device = {"Precision": "mixed", "OpenCLPlatformIndex": "0", "DeviceIndex": "0"}
    context = mm.Context(system, integrator, platform, device)
    context.setPositions(water.positions)
    integrator.step(100)
    state = context.getState(positions=True, velocities=True)
    return {
        "positions": np.asarray(state.getPositions(asNumpy=True)),
        "velocities": np.asarray(state.getVelocities(asNumpy=True)),
    }


@functools.cache
def first_context() -> "cl.Context":
    import pyopencl as cl

    return cl.Context(cl.get_platforms()[0].get_devices()[:1])


def diffraction(side: int) -> tuple[Any, Any]:
    """An integrator, and a noisy image of rings."""
    from pyFAI.detectors import Detector
    from pyFAI.integrator.azimuthal import AzimuthalIntegrator

    detector = Detector(1e-4, 1e-4, max_shape=(side, side))
    rings = AzimuthalIntegrator(0.1, 0.0131, 0.0122, detector=detector, wavelength=1e-10)
    radii = np.hypot(*np.ogrid[-131 : side - 131, -122 : side - 122])
    return rings, np.random.default_rng(1).normal(100 + radii % 30 * 40, 9).astype(np.float32)


def pyfai() -> Results:
    rings, image = diffraction(256)
    options = {"unit": "2th_deg", "method": ("no", "csr", "opencl", (0, 0))}
    clipped = rings.sigma_clip(image, 180, error_model="azimuthal", thres=2, **options)
    profile = rings.integrate1d(image, 180, error_model="poisson", **options)
    return {
        "clipped": clipped.intensity,
        "clipped error bars": clipped.sigma,
        "profile": profile.intensity,
        "error bars": profile.sigma,
    }


def pyfai_histogram() -> Results:
    rings, image = diffraction(1024)  # Large enough for the threads to meet.
    method = ("no", "histogram", "opencl", (0, 0))
    return {"profile": rings.integrate1d(image, 180, unit="2th_deg", method=method).intensity}


def silx() -> Results:
    from silx.opencl.backprojection import Backprojection
    from silx.opencl.projection import Projection

    context = first_context()
    sample = np.random.default_rng(1).random((128, 128), np.float32)
    sinogram = Projection(sample.shape, 90, ctx=context).projection(sample)
    back = Backprojection(sinogram.shape, ctx=context)
    return {"sinogram": sinogram, "slice": back.filtered_backprojection(sinogram)}


def tinygrad() -> Results:
    from tinygrad import Context, Tensor

    generator = np.random.default_rng(1)
    with Context(DEV="CL"):
        x, weights, image, filters = (
            Tensor(generator.normal(size=shape).astype(np.float32))
            for shape in ((64, 256), (256, 32), (2, 3, 32, 32), (4, 3, 3, 3))
        )
        loss = (x @ weights).gelu().log_softmax().mean()
        results = {
            "attention": (x @ x.T / 16).softmax() @ x,
            "gradient": loss.gradient(weights)[0],
            "convolution": image.conv2d(filters).tanh().layernorm(),
        }
        return {name: values.numpy() for name, values in results.items()}


def reikna() -> Results:
    import pyopencl as cl
    from reikna import cluda, fft

    thread = cluda.ocl_api().Thread(cl.CommandQueue(first_context()))
    signal = np.random.default_rng(1).normal(size=(64, 2048)).astype(np.float32).view(np.complex64)
    values = thread.to_device(signal)
    fft.FFT(signal).compile(thread)(values, values)
    return {"spectrum": values.get().view(np.float32)}


def reikna_miscompiled() -> Results:
    """PoCL reads this variable when it first compiles a kernel, by when the layer has set it."""
    first_context()
    os.environ["POCL_PREGION_VALUE_REMAT"] = "1"
    return reikna()


def clblast() -> Results:
    """PyOpenCL makes the context through its own loader, and CLBlast uses the system's."""
    import pyopencl as cl
    from pyopencl import array

    queue = cl.CommandQueue(first_context())
    n = 256
    given = np.random.default_rng(1).normal(size=(3, n, n)).astype(np.float32)
    a, b, c = (array.to_device(queue, matrix) for matrix in given)
    size, handle = ctypes.c_size_t, ctypes.c_void_p
    a_, b_, c_ = ((handle(matrix.data.int_ptr), size(0), size(n)) for matrix in (a, b, c))
    row_major, as_it_is, one = 101, 111, ctypes.c_float(1)
    head = (row_major, as_it_is, as_it_is, size(n), size(n), size(n))
    sgemm = ctypes.CDLL("libclblast.so.1").CLBlastSgemm
    if status := sgemm(*head, one, *a_, *b_, one, *c_, ctypes.byref(handle(queue.int_ptr)), None):
        sys.exit(f"CLBlast failed with {status}")
    return {"product": c.get()}


WORKLOADS: dict[str, Callable[[], Results]] = {
    "pyopencl-float": lambda: pyopencl(np.float32),
    "pyopencl-double": lambda: pyopencl(np.float64),
    "opencv": opencv,
    "openmm": openmm,
    "pyfai": pyfai,
    "pyfai-histogram": pyfai_histogram,
    "silx": silx,
    "tinygrad": tinygrad,
    "reikna": reikna,
    "reikna-miscompiled": reikna_miscompiled,
    "clblast": clblast,
}

if __name__ == "__main__":
    np.savez(sys.argv[2], **WORKLOADS[sys.argv[1]]())
