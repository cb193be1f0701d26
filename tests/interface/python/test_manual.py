"""The manual's Python runs and prints what the manual says, and its links resolve."""

import doctest
import inspect
import re
import subprocess
import sys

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


@pytest.mark.parametrize("page", ["docs/periods.md", "docs/shrinking.md"])
def test_a_whole_program(page):
    done = subprocess.run(
        [sys.executable, "-c", blocks(page, "python")[0]],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout == blocks(page, "text")[0]


def test_the_program_of_the_readme():
    assert vecgame.prove(
        vecgame.compile(re.search(r"^game .*?^}", (ROOT / "README.md").read_text(), re.M | re.S)[0])
    )


def prose_of(page):
    return re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_resolves_and_every_page_is_linked():
    pages, reached = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], set()
    for page in pages:
        for link in re.findall(r'(?:\]\(|src=")(?!https://)([^)"]+)', prose_of(page)):
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            assert target.exists() and (not anchor or anchor in anchors_of(target)), (page.name, link)
            reached.add(target)
    assert reached >= set(ROOT.glob("docs/*"))


def test_the_docstrings():
    assert doctest.testmod(vecgame) == (0, 2)
    for name in vecgame.__all__:
        value = getattr(vecgame, name)
        assert not callable(value) or inspect.getdoc(value), name


def test_every_subcommand_but_play_is_a_function():
    subcommands = set(re.findall(r"^  ([a-z]+)  ", text_of("--help"), re.MULTILINE))
    assert subcommands - set(vecgame.__all__) == {"play", "help"}
