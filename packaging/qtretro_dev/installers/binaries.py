"""Programs and libraries of any platform: what they link to, and copying them unchanged."""

import re
import shutil
import struct
from collections.abc import Iterator
from pathlib import Path

import lief

lief.logging.disable()

_LIBRARY = re.compile(r".*\.(so(\.\d+)*|dll|pyd|dylib)|Qt\w+")
_UNIVERSAL = b"\xca\xfe\xba\xbe"
PROCESSORS = {"arm64": 0x0100000C, "x86_64": 0x01000007}


def libraries_in(folder: Path) -> Iterator[Path]:
    files = sorted(folder.rglob("*"), key=lambda file: (len(file.parts), file))
    return (file for file in files if _LIBRARY.fullmatch(file.name) and file.is_file())


def links(file: Path) -> list[str]:
    """The libraries that a binary needs, as it names them."""
    binary = lief.parse(str(file))
    if isinstance(binary, lief.MachO.Binary):
        own_name = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        return [library.name for library in binary.libraries if library.command != own_name]
    if isinstance(binary, lief.ELF.Binary | lief.PE.Binary):
        return [str(library) for library in binary.libraries]
    raise ValueError(f"{file} is not a program or a library")


def copy(source: Path, destination: Path, processor: str) -> None:
    """Of a universal binary, only one processor's slice, which carries its own signature."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    with source.open("rb") as file:
        universal = file.read(4) == _UNIVERSAL
    if universal:
        destination.write_bytes(_slice(source.read_bytes(), processor))
    else:
        shutil.copyfile(source, destination)


def _slice(data: bytes, processor: str) -> bytes:
    # After the magic number and a count, 20 bytes a slice: type, subtype, offset, size, alignment.
    slices = data[8:][: 20 * int.from_bytes(data[4:8])]
    for kind, _, offset, size, _ in struct.iter_unpack(">5I", slices):
        if kind == PROCESSORS[processor]:
            return data[offset:][:size]
    raise ValueError(f"a universal binary has no slice for {processor}")
