"""Builds dist/crownhead with PyInstaller, and then this system's installers."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from pathlib import Path

import icons

from crownhead import __version__, engine

HERE = Path(__file__).resolve().parent
DIST = HERE.parent / "dist"
WORK = HERE.parent / "build" / "package"
APP = DIST / "crownhead"
RELEASE = f"crownhead-{__version__}"
XZ_LEVEL = 2  # the default takes several times as long, to save a few megabytes


def main() -> None:
    parser = ArgumentParser(prog="run.py package", description=__doc__)
    parser.add_argument("--no-installers", action="store_true", help="stop at dist/crownhead")
    args = parser.parse_args()
    if not engine.COMPILED:
        sys.exit("A package needs the compiled engine. Install a C compiler and try again.")
    shutil.rmtree(WORK, ignore_errors=True)
    options = ["--noconfirm", "--log-level=WARN", "--distpath", DIST, "--workpath", WORK]
    run(sys.executable, "-m", "PyInstaller", *options, HERE / "crownhead.spec")
    run(APP / "crownhead-cli", "perft", "--depth", "1", quiet=True)  # the bundled engine loads
    report(APP)
    if not args.no_installers:
        installers = {"linux": (archive, deb), "win32": (inno_setup,), "darwin": (disk_image,)}
        for make in installers[sys.platform]:
            if made := make():
                report(made)


def archive() -> Path:
    def public(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        member.mode = _public(member.mode)
        return member

    file = DIST / f"{RELEASE}-linux-{platform.machine()}.tar.xz"
    with tarfile.open(file, "w:xz", preset=XZ_LEVEL) as tar:
        tar.add(APP, APP.name, filter=public)
    return file


def deb() -> Path | None:
    if not shutil.which("dpkg-deb"):
        print("No .deb was made: dpkg-deb is not installed.", file=sys.stderr)
        return None
    root = WORK / "deb"
    shutil.copytree(APP, root / "opt/crownhead", symlinks=True)
    files = {
        "applications/crownhead.desktop": (HERE / "linux/crownhead.desktop").read_bytes(),
        "mime/packages/crownhead.xml": (HERE / "linux/mime.xml").read_bytes(),
        "doc/crownhead/copyright": (HERE.parent / "LICENSE").read_bytes(),
        "icons/hicolor/scalable/apps/crownhead.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/crownhead.png": icons.png(n) for n in icons.SIZES},
    }
    for name, data in files.items():
        _write(root / "usr/share" / name, data)
    (root / "usr/bin").mkdir()
    for name in ("crownhead", "crownhead-cli"):
        (root / "usr/bin" / name).symlink_to(f"/opt/crownhead/{name}")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    template = (HERE / "linux/control").read_text(encoding="utf-8")
    control = template.format(
        version=__version__,
        architecture=architecture,
        kilobytes=size(root) // 1024,
        glibc=platform.libc_ver()[1],
    )
    _write(root / "DEBIAN/control", control.encode())
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(_public(path.stat().st_mode))
    file = DIST / f"crownhead_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{XZ_LEVEL}", "--build", root, file)
    return file


def inno_setup() -> Path | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    if not (compiler := shutil.which("iscc") or shutil.which("iscc", path=usual)):
        print("No installer was made: Inno Setup 6 is not installed.", file=sys.stderr)
        return None
    name, icon = f"{RELEASE}-windows-setup", icons.native(WORK)
    options = [f"/DVersion={__version__}", f"/DApp={APP}", f"/DIcon={icon}", f"/O{DIST}"]
    run(compiler, "/Q", *options, f"/F{name}", HERE / "windows" / "crownhead.iss")
    return DIST / f"{name}.exe"


def disk_image() -> Path:
    folder = WORK / "image"
    run("ditto", DIST / "Crownhead.app", folder / "Crownhead.app")  # keeps the signature whole
    (folder / "Applications").symlink_to("/Applications")
    file = DIST / f"{RELEASE}-macos-{platform.machine()}.dmg"
    options = ["-volname", "Crownhead", "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run("hdiutil", "create", *options, "-srcfolder", folder, file)
    return file


def run(*command: str | Path, quiet: bool = False) -> None:
    if status := subprocess.call(command, stdout=subprocess.DEVNULL if quiet else None):
        sys.exit(f"Packaging stopped: {Path(command[0]).name} ended with status {status}.")


def size(path: Path) -> int:
    files = [path] if path.is_file() else path.rglob("*")
    return sum(file.lstat().st_size for file in files if not file.is_dir())


def report(path: Path) -> None:
    print(f"{path.relative_to(DIST.parent)}\t{size(path) / 1e6:.1f} MB", flush=True)


def _public(mode: int) -> int:
    """Permissions that do not depend on the builder's umask."""
    return 0o755 if mode & 0o100 else 0o644


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


if __name__ == "__main__":
    main()
