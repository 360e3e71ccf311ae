import doctest
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_the_manuals_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Without this, the end of a block would be taken for more of its output.
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 20) == (0, True)


@pytest.mark.parametrize(("example", "loss_left"), [("train.py", 0.5), ("reinforce.py", 0.7)])
def test_the_example_learns(example, loss_left):
    before, after = runpy.run_path(str(ROOT / "examples" / example))["main"]()
    assert after.best_share > before.best_share + 0.2
    assert after.stones_lost < before.stones_lost * loss_left
