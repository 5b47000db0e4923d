from tests.support.commands import SEED, EventFolder, refused


def test_the_wrong_file_is_told_from_a_bad_one(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    for path in (cup.ledger, cup.sheet(1), cup.ledger.with_suffix(".lock")):
        assert refused("check", path).endswith("such as cup.yaml.\n")
    assert 'Did you mean "cup.yaml"?' in refused("check", tmp_path / "cup")
    for path in (cup.ledger, cup.file, cup.site / "index.html", tmp_path / "site.zip"):
        assert "Give the folder of the published site" in refused("verify", path)
    assert "in a browser" in refused("verify", "https://example.org/cup/")


def test_no_secret_is_put_inside_a_live_site(tmp_path):
    cup = EventFolder(tmp_path, 2)
    cup.play()
    before = cup.stored()
    assert "secret ploys" in refused("run", cup.file, "--out", cup.site / "preview")
    assert "the seed" in refused("restore", cup.site, cup.site / "cup.yaml", "--seed", SEED)
    assert cup.stored() == before
