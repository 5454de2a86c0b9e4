"""Runs Crownhead from a checkout, with nothing installed but Python.

    python3 packaging/run.py [FILE.pdn | LINK]    play
    python3 packaging/run.py test [ARGUMENTS]     run the tests; the arguments go to pytest
    python3 packaging/run.py lint                 check style, types and imports
    python3 packaging/run.py package              build dist/crownhead and the installers

On Debian, `test --windows` and `package --windows` do the same for Windows, under Wine.
Each first brings the environment in .venv up to date.
"""

# An old Python must get as far as being told that it is too old.
from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STATE = VENV / "crownhead.json"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)

PLAY = "import sys, crownhead_desktop; sys.exit(crownhead_desktop.main())"
LINTERS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo"],
)
OFFLINE = re.compile(
    r"ConnectionError|ProxyError|Timeout|timed out|name resolution|connection fail"
)


def main(arguments: list[str]) -> int:
    command, rest = arguments[0] if arguments else "", arguments[1:]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        needed = "{}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
        sys.exit(f"Crownhead needs Python {needed}, and this is {sys.version.split()[0]}.")
    prepare({command} & {"test", "lint", "package"})
    if command == "test" and rest[:1] == ["--windows"]:
        pytest = ["-m", "pytest", *rest[1:]]
        return subprocess.call([PYTHON, "-m", "tools.cross.wine", *pytest], cwd=ROOT)
    if command == "test":
        every_core = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *every_core, *rest], cwd=ROOT)
    if command == "lint":
        return max(subprocess.call([SCRIPTS / tool, *args], cwd=ROOT) for tool, *args in LINTERS)
    if command == "package":
        return subprocess.call([PYTHON, ROOT / "packaging" / "make.py", *rest], cwd=ROOT)
    play = [str(PYTHON), "-P", "-c", PLAY, *arguments]
    if os.name != "nt":  # there, exec would give the prompt back while the app still runs
        os.execv(PYTHON, play)
    return subprocess.call(play)


def prepare(extras: set[str]) -> None:
    """Do only the steps whose inputs have changed since they last succeeded."""
    if not (PYTHON.exists() and (VENV / "pyvenv.cfg").exists()):
        make_environment()
    try:
        state = json.loads(STATE.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        state = {}
    installed = set(state.get("extras", []))
    extras = extras | installed
    if state.get("requirements") != requirements():
        installed = set()
        remove_compiled()  # installing compiles them afresh
        install()
    elif state.get("compiled") != compiled():
        remove_compiled()
        say("Compiling the engine.")
        if subprocess.call([PYTHON, "setup.py", "-q", "build_ext", "--inplace"], cwd=ROOT):
            sys.exit("The engine did not compile. The reason is above.")
    elif extras == installed:
        return
    for extra in sorted(extras - installed):
        say(f"Installing what `{extra}` needs.")
        pip("--quiet", *optional_dependencies()[extra])
    if not compiled_modules():
        say("The engine is not compiled, so it will be weak. It needs a C compiler and Python.h.")
    state = {"requirements": requirements(), "extras": sorted(extras), "compiled": compiled()}
    STATE.write_text(json.dumps(state), encoding="utf-8")


def make_environment() -> None:
    try:
        import ensurepip  # noqa: F401  (Debian ships venv without it)
        import venv
    except ImportError:
        sys.exit(
            "This Python lacks its venv or pip module. On Debian or Ubuntu, install them with:\n\n"
            f"    sudo apt-get install python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        )
    say(f"Making an environment in {VENV}.")
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"The environment could not be made: {error}")


def install() -> None:
    say("Installing. The first time, this downloads about 300 MB and compiles the engine.")
    # Building in the environment itself pins the build tools too, and needs no network later.
    pip("setuptools", "Cython")
    pip("--no-build-isolation", "--editable", ".")


def optional_dependencies() -> dict[str, list[str]]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["optional-dependencies"]


def pip(*arguments: str) -> None:
    options = ["--disable-pip-version-check", "--constraint", CONSTRAINTS]
    command = [PYTHON, "-m", "pip", "install", *options, *arguments]
    result = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    print(result.stderr, end="", file=sys.stderr)
    if result.returncode and "No module named pip" in result.stderr:
        sys.exit(f"\nThe environment has no working pip. Delete {VENV} and run this again.")
    if result.returncode and OFFLINE.search(result.stderr):
        sys.exit("\nThe packages could not be downloaded. Connect to the internet and try again.")
    if result.returncode:
        sys.exit(
            "\nThe packages could not be installed; pip's reason is above. If it found no PySide6:"
            " that needs a 64-bit system with glibc 2.34, macOS 14 or Windows 10, or later."
        )


def requirements() -> str:
    """A fingerprint of all that decides what is installed."""
    files = (ROOT / "pyproject.toml", CONSTRAINTS, VENV / "pyvenv.cfg")
    return hashlib.sha256(os.fsencode(ROOT) + b"".join(map(Path.read_bytes, files))).hexdigest()


def compiled() -> str:
    """A fingerprint of the compiled modules, their sources and the compiler at hand."""
    files = [ROOT / "setup.py", *compiled_modules()]
    for file in (ROOT / "core").rglob("*"):
        if file.suffix in (".pxd", ".h") or (
            file.suffix == ".py" and re.search(rb"(?m)^(import|from) cython", file.read_bytes())
        ):
            files.append(file)
    times = [(file, file.stat().st_mtime_ns) for file in sorted(files)]
    return hashlib.sha256(ascii((times, bool(shutil.which("cc")))).encode()).hexdigest()


def compiled_modules() -> list[Path]:
    return list((ROOT / "core").rglob("*.pyd" if os.name == "nt" else "*.so"))


def remove_compiled() -> None:
    """A compiled module hides its source, so a stale one must not outlive a failed build."""
    for module in compiled_modules():
        try:
            module.unlink()
        except PermissionError:
            sys.exit(f"{module} is out of date and cannot be replaced. Is Crownhead still open?")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
