"""A Windows of the test's own, under Wine."""

import subprocess

import lief

from tests.smoke.installed import output

# Qt imports a few functions from these, which Windows 10 has and Wine 8 lacks. Ours all fail.
STAND_INS = ("icuuc.dll", "mscms.dll")


class Wine:
    def __init__(self, desk):
        self.drive = desk.folder / "prefix" / "drive_c"
        desk.env |= {
            "WINEPREFIX": str(self.drive.parent),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms,icuuc=n",
            "LC_ALL": "C.UTF-8",
            "HOME": str(desk.folder),
        }
        self.env = desk.env
        # This ends only the server of our own prefix.
        desk.callback(subprocess.run, ["wineserver", "-k"], env=self.env)
        self.run("wineboot", "-i")
        self.run("winecfg", "-v", "win10")

    def run(self, *command):
        return output("wine", *command, env=self.env, errors="replace")

    def speak(self, locale):
        """Restart as a Windows in that language. Wine reads only the locale's name."""
        locales = self.drive.parent / "locales"
        locales.mkdir(exist_ok=True)
        (locales / f"{locale}.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
        subprocess.run(["wineserver", "-k"], env=self.env)
        subprocess.run(["wineserver", "-w"], env=self.env)
        self.env |= {"LOCPATH": str(locales), "LC_ALL": f"{locale}.UTF-8"}

    def is_running(self, program):
        # Wine 8's tasklist prints nothing.
        names = output("wine", "wmic", "process", "get", "name", env=self.env, encoding="utf-16")
        return program in names.split()

    def add_stand_ins(self, home):
        from qtretro_dev.installers.launcher import zig_cc
        from qtretro_dev.installers.targets import WINDOWS

        binaries = [lief.PE.parse(str(file)) for file in home.rglob("*.dll")]
        for name in STAND_INS:
            imports = (each for binary in binaries for each in binary.imports)
            used = {e.name for each in imports if each.name.lower() == name for e in each.entries}
            source = self.drive.parent / "stand_in.c"
            lines = (f"__declspec(dllexport) void *{each}(void) {{ return 0; }}" for each in used)
            source.write_text("\n".join(lines))
            zig_cc(WINDOWS, self.drive / "windows/system32" / name, "-shared", source)
