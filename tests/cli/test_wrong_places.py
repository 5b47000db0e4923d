from tests.support.commands import SEED, Desk, refused


def test_the_wrong_file_is_told_from_a_bad_one(tmp_path):
    desk = Desk(tmp_path, 2)
    desk.play()
    for path in (desk.ledger, desk.sheet(1), desk.ledger.with_suffix(".lock")):
        assert refused("check", path).endswith("such as cup.yaml.\n")
    assert 'Did you mean "cup.yaml"?' in refused("check", tmp_path / "cup")
    for path in (desk.ledger, desk.file, desk.site / "index.html", tmp_path / "site.zip"):
        assert "Give the folder of the published site" in refused("verify", path)
    assert "in a browser" in refused("verify", "https://example.org/cup/")


def test_no_secret_is_put_inside_a_live_site(tmp_path):
    desk = Desk(tmp_path, 2)
    desk.play()
    before = desk.stored()
    assert "secret ploys" in refused("run", desk.file, "--out", desk.site / "preview")
    assert "the seed" in refused("restore", desk.site, desk.site / "cup.yaml", "--seed", SEED)
    assert desk.stored() == before
