import os

import pytest

from tests.support.commands import EventFolder, files_in, process


@pytest.fixture
def built(tmp_path):
    cup = EventFolder(tmp_path, 2, live=False)

    def build(name):
        folders = dict.fromkeys(("XDG_CACHE_HOME", "LOCALAPPDATA"), str(tmp_path / "cache"))
        assert process("run", cup.file, "--out", tmp_path / name, **folders).returncode == 0
        return files_in(tmp_path / name)

    return build


def test_a_site_is_the_same_with_a_fresh_a_kept_or_a_damaged_cache(tmp_path, built):
    fresh = built("fresh")
    assert built("kept") == fresh
    kept = sorted((tmp_path / "cache" / "joustpress").glob("*.cache"))
    assert any(b"<h1" in file.read_bytes() for file in kept)
    for length, file in enumerate(kept):
        # The first kind of damage leaves code that would still run.
        code = file.read_bytes()
        file.write_bytes(code.replace(b"<h1", b"<h7") if b"<h1" in code else code[: 10 * length])
    assert built("damaged") == fresh


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the folder private itself.")
def test_a_cache_folder_that_others_can_write_to_is_not_used(tmp_path, built):
    (folder := tmp_path / "cache" / "joustpress").mkdir(parents=True)
    folder.chmod(0o777)
    assert built("site")
    assert not list(folder.iterdir())
