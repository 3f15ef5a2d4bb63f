class Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = Folder()


def init_loaded_packages() -> None:
    pass
