from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import hubbub


def test_no_modules_of_play_import_one_another_in_a_circle_even_for_types():
    graph = grimp.build_graph("hubbub", cache_dir=None)
    modules = graph.find_descendants("hubbub.play")
    imports = {name: graph.find_modules_directly_imported_by(name) & modules for name in modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(modules)


def test_only_play_reaches_into_the_narrator():
    package = Path(hubbub.__file__).parent
    outside = [path for path in package.rglob("*.py") if path.relative_to(package).parts[0] != "play"]
    assert [path.name for path in outside if "play.narrator." in path.read_text(encoding="utf-8")] == []
