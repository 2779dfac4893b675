"""The manual's examples run, its links lead somewhere, and its reference is current."""

import ast
import re
from pathlib import Path
from urllib.parse import unquote

import bpy
import pytest
from api_stubs import STUB, stubs
from settings_reference import reference

import greensward as gs
from greensward.settings.grass import GRASS

ROOT = Path(__file__).parents[1]
PAGES = {p.relative_to(ROOT).as_posix(): p for p in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"""\]\(([^)\s]+)|(?:src|href)="([^"]+)""")


def blocks(page, language):
    """Each with empty lines before it, so that a traceback gives the page's line numbers."""
    text = PAGES[page].read_text(encoding="utf-8")
    found = [match for match in FENCED.finditer(text) if match[1] == language]
    return ["\n" * text.count("\n", 0, match.start(2)) + match[2] for match in found]


def prose(path):
    return FENCED.sub("", path.read_text(encoding="utf-8"))


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in sorted(PAGES) if blocks(page, "python")])
def test_the_examples_run(page, scene, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"gs": gs, "bpy": bpy}
    for block in blocks(page, "python"):
        exec(compile(block, PAGES[page], "exec"), names)


def test_the_sample_recipe_builds(scene, tmp_path):
    (tmp_path / "sample.toml").write_text(blocks("docs/recipes.md", "toml")[0], encoding="utf-8")
    gs.add_preset(tmp_path / "sample.toml")
    assert len(gs.fields()[0].roots()) > 1000


@pytest.mark.parametrize("page", sorted(PAGES))
def test_the_links_lead_somewhere(page):
    broken = []
    for link in ("".join(groups) for groups in LINK.findall(prose(PAGES[page]))):
        file, _, anchor = unquote(link).partition("#")
        target = PAGES[page].parent / file if file else PAGES[page]
        if ":" not in file and not (target.exists() and (not anchor or anchor in anchors(target))):
            broken.append(link)
    assert broken == []


def test_the_settings_reference_is_current():
    written = PAGES["docs/settings.md"].read_text(encoding="utf-8")
    assert written == reference(), "run tools/settings_reference.py"


def test_the_stubs_are_current_and_name_every_function_and_setting():
    written = STUB.read_text(encoding="utf-8")
    assert written == stubs(), "run tools/api_stubs.py"
    defined = {getattr(node, "name", ""): node for node in ast.parse(written).body}
    assert set(dir(gs)) <= defined.keys()
    assert set(GRASS) <= {keyword.arg for keyword in defined["add_grass"].args.kwonlyargs}
    attributes = [x.target.id for x in defined["Grass"].body if isinstance(x, ast.AnnAssign)]
    assert set(GRASS) <= set(attributes)
