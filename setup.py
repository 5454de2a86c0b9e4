"""Maps the three packages to their folders, and compiles the engine where that is possible."""

import os
import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

CORE = Path("core")
HEADERS = sorted(CORE.rglob("*.h"))

# No flag names a CPU: the headers choose its instructions at run time.
FLAGS = {
    "msvc": ["/O2"],
    "unix": ["-O3", "-g0"],
    # On Windows, GCC keeps vectors on the stack without aligning it for them.
    "mingw32": ["-O3", "-g0", "-Wa,-muse-unaligned-vector-move"],
}

# The C types stand in the .pxd files; annotations are for mypy alone.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}


class BuildEngine(build_ext):
    """Builds every compiled module or none: they call each other in C, so a part is no use."""

    def build_extensions(self):
        flags = FLAGS.get(self.compiler.compiler_type, FLAGS["unix"])
        for extension in self.extensions:
            extension.extra_compile_args = flags
        self.parallel = True  # on every core
        super().build_extensions()

    def run(self):
        inplace = self.inplace
        try:
            super().run()
        except Exception as error:  # each kind of missing or broken compiler has its own
            for self.inplace in (False, inplace):
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            if os.environ.get("CROWNHEAD_MUST_COMPILE"):
                raise
            self.warn(f"the engine will run interpreted, and far more slowly: {error}")


def extensions():
    """A module is compiled if it has a .pxd and imports cython."""
    sources = [path.with_suffix(".py") for path in sorted(CORE.rglob("*.pxd"))]
    modules = [
        Extension(
            ".".join(source.relative_to(CORE).with_suffix("").parts),
            [source.as_posix()],
            include_dirs=sorted({header.parent.as_posix() for header in HEADERS}),
            depends=[header.as_posix() for header in HEADERS],
        )
        for source in sources
        if re.search("^import cython", source.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    return cythonize(modules, include_path=[str(CORE)], compiler_directives=DIRECTIVES, quiet=True)


if __name__ == "__main__":
    setup(
        packages=[*find_packages("core"), *find_packages("desktop"), "crownhead_resources"],
        package_dir={
            "crownhead": "core/crownhead",
            "crownhead_desktop": "desktop/crownhead_desktop",
            "crownhead_resources": "resources",
        },
        package_data={"": ["py.typed", "*.pxd", "*.h"], "crownhead_resources": ["**/*"]},
        exclude_package_data={"": ["*.c"]},
        ext_modules=extensions(),
        cmdclass={"build_ext": BuildEngine},
    )
