"""Left alone, zipimport unpacks and loads each module a second time, only to learn its file's name."""

import zipimport


def get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    inside = "/__init__" * self.is_package(fullname)
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{inside}.pyc"


zipimport.zipimporter.get_filename = get_filename  # type: ignore[method-assign]
