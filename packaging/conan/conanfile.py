"""The Conan 2 recipe. It packages the checkout that it is in."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Raum(ConanFile):
    name = "raum"
    description = "3D math for game engines"
    license = "MIT"
    topics = ("math", "geometry", "simd", "header-only")
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    no_copy_source = True

    @property
    def _checkout(self):
        return Path(self.recipe_folder).parents[1]

    def set_version(self):
        header = (self._checkout / "include/raum/base/version.hpp").read_text()
        parts = dict(re.findall(r"#define RAUM_VERSION_(\w+) +(\d+)", header))
        self.version = "{MAJOR}.{MINOR}.{PATCH}".format(**parts)

    def export_sources(self):
        for pattern in ("LICENSE", "include/*.hpp", "debug/*", "modules/*"):
            copy(self, pattern, self._checkout, self.export_sources_folder, excludes=("build/*", "*.pyc"))

    def validate(self):
        check_min_cppstd(self, 20)

    def package_id(self):
        self.info.clear()

    def package(self):
        package = Path(self.package_folder)
        copy(self, "LICENSE", self.source_folder, package / "licenses")
        copy(self, "include/*", self.source_folder, package)
        copy(self, "debug/*", self.source_folder, package / "share/raum")
        copy(self, "modules/*", self.source_folder, package / "share/raum")

    def package_info(self):
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
