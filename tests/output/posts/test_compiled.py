from tests.support.commands import EventFolder, files_in, process


def test_a_site_is_the_same_with_a_fresh_a_kept_or_a_spoilt_cache(tmp_path):
    cup, temporary = EventFolder(tmp_path, 2, live=False), tmp_path / "temporary"
    temporary.mkdir()

    def built(name):
        folders = dict.fromkeys(("TMPDIR", "TEMP"), str(temporary))
        assert process("run", cup.file, "--out", tmp_path / name, **folders).returncode == 0
        return files_in(tmp_path / name)

    fresh = built("fresh")
    assert built("kept") == fresh
    kept = list(temporary.rglob("*.cache"))
    assert kept
    for length, file in enumerate(kept):
        file.write_bytes(file.read_bytes()[: 10 * length])
    assert built("spoilt") == fresh
