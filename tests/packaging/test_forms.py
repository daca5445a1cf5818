import pytest

from qtretro_dev.generate.forms import update

FORM = """<ui version="4.0"><class>Greeting</class><widget class="QDialog" name="Greeting">
<property name="windowTitle"><string>Hello</string></property></widget></ui>"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "ui").mkdir()
    (tmp_path / "ui" / "greeting.ui").write_text(FORM)
    assert update(tmp_path, check=False) == []
    return tmp_path / "ui" / "greeting.ui"


def test_a_form_is_typed_and_holds_no_version(tmp_path, source):
    code = (tmp_path / "qtretro" / "forms" / "greeting.py").read_text()
    assert "def setupUi(self, Greeting: QDialog) -> None:" in code
    assert "version" not in code
    assert "QColor" not in code
    assert update(tmp_path, check=True) == []


def test_check_names_a_stale_form_and_writes_nothing(tmp_path, source):
    source.write_text(FORM.replace("Hello", "Goodbye"))
    [problem] = update(tmp_path, check=True)
    assert problem.startswith("qtretro/forms/greeting.py is stale")
    assert "Hello" in (tmp_path / "qtretro" / "forms" / "greeting.py").read_text()


def test_an_orphan_is_named_and_then_removed(tmp_path, source):
    source.unlink()
    assert update(tmp_path, check=True) == ["qtretro/forms/greeting.py has no ui/greeting.ui"]
    update(tmp_path, check=False)
    assert update(tmp_path, check=True) == []


def test_a_broken_file_is_named_and_its_form_is_kept(tmp_path, source):
    source.write_text(FORM[:60])
    [problem] = update(tmp_path, check=False)
    assert problem.startswith("ui/greeting.ui: ")
    assert (tmp_path / "qtretro" / "forms" / "greeting.py").exists()
