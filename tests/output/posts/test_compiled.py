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
    kept = sorted(path for path in (tmp_path / "cache").rglob("*") if path.is_file())
    assert {path.suffix for path in kept} == {".cache", ""}
    for length, file in enumerate(kept):
        code = bytearray(file.read_bytes())
        code[len(code) // 2] ^= 1
        file.write_bytes(code if length % 2 else code[: 10 * length])
    assert built("damaged") == fresh


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps the folder private itself.")
def test_a_cache_folder_that_others_can_write_to_is_not_used(tmp_path, built):
    (folder := tmp_path / "cache" / "joustpress").mkdir(parents=True)
    folder.chmod(0o777)
    assert built("site")
    assert not list(folder.iterdir())
