import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hubbub.compiler.files import yaml_file, yaml_memory
from hubbub.compiler.report import Report

LOADERS = list(dict.fromkeys([yaml.BaseLoader, yaml_file.Loader]))


@pytest.fixture(params=LOADERS, autouse=True)
def each_loader(request, monkeypatch):
    monkeypatch.setattr(yaml_file, "Loader", request.param)
    monkeypatch.setattr(yaml_memory, "_kept", {})


def plain(node):
    if node.is_mapping:
        return {key.text(): plain(value) for key, value in node.entries()}
    return [plain(item) for item in node.children] if node.is_list else node.scalar


def parse(text):
    report = Report()
    report.texts["a.yaml"] = text
    return yaml_file.parse_yaml(text, "a.yaml", report), report.diagnostics


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: [?a, ?b]", {"a": ["?a", "?b"]}),
        ("a: [?a.b!?c, not ?x.y, eq ?a ?b]", {"a": ["?a.b!?c", "not ?x.y", "eq ?a ?b"]}),
        ("a: {news: Have you heard?, b: Quoi ?}", {"a": {"news": "Have you heard?", "b": "Quoi ?"}}),
        ("close ?a ?b: ?a.b", {"close ?a ?b": "?a.b"}),
        ("language: no\nid: 007\nat: 12:30", {"language": "no", "id": "007", "at": "12:30"}),
        ("a:\xa0b\xa0\nc:\n\xa0\xa0-\xa0d\xa0!\t# e\nf:\tg\t\n\t\n", {"a": "b", "c": ["d\xa0!"], "f": "g"}),
        ("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}", {"a": {"b": "1", "c": "2"}, "d": {"b": "1", "c": "3"}}),
        ("---\na: b\u2028c\n---\n", {"a": "b\u2028c"}),
        ("# nothing\n", None),
    ],
)
def test_yaml_is_read_as_its_writer_meant_it(text, data):
    node, found = parse(text)
    assert (plain(node), found) == (data, [])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: [owner] is shy\n", 2, 'starts with [ needs quotes around it: "[owner] is shy"'),
        ("a:\n  - b: [x] and [y].\n    c: d\n", 2, "starts with ["),
        ("a: 1\nb: Note: closed\n", 2, "holds a colon"),
        ("a: 1\nb: !important news\n", 2, "starts with !"),
        ("a: 1\nb: *sigh*\n", 2, "starts with *"),
        ("a: 1\nb: @home\n", 2, "starts with @"),
        ("a: 1\nb: 'Tis true\nc: d\n", 2, "never closed"),
        ('a: 1\nb: "Go," she said\n', 2, 'starts with "'),
        ('a: 1\nb: "images\\lab.png"\n', 2, "backslash"),
        ("a: 1\nb: [x, y\nc: d\n", 2, "brackets"),
        ("a: 1\nb: {d: [x] is shy}\n", 2, "brackets"),
        ("a:\n\tb: c\n", 2, "tab"),
        ("a:\n    b: c\n  d: e\n", 3, "indentation"),
        ("a:\n  b: c\n    d: e\n", 3, "indentation"),
        ("a: 1\nb:c\nd: e\n", 2, "space after the colon"),
        ("a:\n  b:c\n\n  d: e\n", 2, "space after the colon"),
        ("a: 1\nb: c\x07\n", 2, "control character"),
        ("a: 1\nb: 2\na: 3\n", 3, "twice"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: &x [*x]\n", 1, "quotes"),
        ("```yaml\na: 1\n```\n", 1, "Delete this line"),
        ("[" * 2000, 1, "nested"),
    ],
)
def test_a_mistake_is_explained_at_its_line(text, line, words):
    (found,) = parse(text)[1]
    assert found.line == line
    assert words in found.message


def test_every_missing_pair_of_quotes_is_reported_at_once():
    node, found = parse("a: [x] is shy\nb: text\nc: Note: closed\n")
    assert [each.line for each in found] == [1, 3]
    assert plain(node) == {"a": "[x] is shy", "b": "text", "c": "Note: closed"}


def test_an_alias_bomb_is_refused_before_it_grows():
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12)]
    (found,) = parse("\n".join(["a0: &a0 [x]", *levels]))[1]
    assert (found.code, found.line) == ("yaml-too-big", 7)


def test_any_text_is_read_or_explained():
    @given(st.text("ab:-?![]{},&*#'\"|> \n\t\xa0%\\", max_size=30))
    @settings(derandomize=True, max_examples=300, deadline=None)
    def check(text):
        node, found = parse(text)
        assert node is not None or found

    check()


def test_a_file_that_has_not_changed_is_not_parsed_again(monkeypatch):
    text = "a: &x {b: [1, 2], c: }\nd: {<<: *x, e: *x}\n"
    first, _ = parse(text)
    first["a"]["b"].children[0].scalar = "changed by a reader"
    monkeypatch.setattr(yaml, "parse", None)
    again, _ = parse(text)
    inner = {"b": ["1", "2"], "c": None}
    assert plain(again) == {"a": inner, "d": {**inner, "e": inner}}
    assert again["a"]["c"].place == first["a"]["c"].place
    again.report_unread()
    assert ([found.line for found in again.report.diagnostics], first.report.diagnostics) == ([1, 2], [])


def test_an_edit_is_seen_and_a_mistake_is_reported_each_time():
    assert [plain(parse(text)[0]) for text in ("a: 1", "a: 2")] == [{"a": "1"}, {"a": "2"}]
    for text in ("a: 1\na: 2\n", "a: [b] c\n"):
        assert [len(parse(text)[1]) for _ in range(2)] == [1, 1]
