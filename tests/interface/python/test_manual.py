"""The manual's Python runs, and prints what the manual says."""

import doctest
import inspect
import re

import pytest
import vecgame
from command import PROGRAMS, ROOT, text_of


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["docs/python.md"])
def test_the_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "programs").symlink_to(PROGRAMS)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 20) == (0, True)


def test_the_survey(capsys):
    exec(blocks("docs/periods.md", "python")[0], {})
    assert capsys.readouterr().out == blocks("docs/periods.md", "text")[0]


def test_the_docstrings():
    assert doctest.testmod(vecgame) == (0, 2)
    for name in vecgame.__all__:
        value = getattr(vecgame, name)
        assert not callable(value) or inspect.getdoc(value), name


def test_every_subcommand_but_play_is_a_function():
    subcommands = set(re.findall(r"^  ([a-z]+)  ", text_of("--help"), re.MULTILINE))
    assert subcommands - set(vecgame.__all__) == {"play"}
