import pytest

from wkrules.editing import EditError, OpenFile

TEXT = "format: 1\nname: Ford  # é\nseed: 1\n"
SEED = {"op": "set", "path": ["seed"], "value": 2}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "ford.yaml").write_bytes(TEXT.encode())
    return tmp_path / "ford.yaml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_is_saved_as_its_own_editor_would(path, encoding, end):
    path.write_bytes(TEXT.strip().replace("\n", end).encode(encoding))
    file = OpenFile(path)
    file.apply({"op": "set", "path": ["text"], "value": "Hi"})
    file.save()
    assert path.read_bytes() == f"{TEXT}text: Hi".replace("\n", end).encode(encoding)


def test_mixed_line_ends_stay_on_their_lines(path):
    path.write_bytes(original := b"a: 1\r\nb: 2\nc: 3\r\nd: 4\n")
    file = OpenFile(path)
    file.apply({"op": "remove", "path": ["b"]})
    file.save()
    assert path.read_bytes() == b"a: 1\r\nc: 3\r\nd: 4\n"
    file.undo()
    file.save()
    assert path.read_bytes() == original


def test_saving_unchanged_does_not_write(path):
    before = path.stat()
    OpenFile(path).save()
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_run_of_typing_is_one_step(path):
    file = OpenFile(path)
    for seconds, typed in [(0, "#"), (1, "# a"), (2, "# ab"), (9, "# abc")]:
        file.type(TEXT + typed, lambda seconds=seconds: seconds)
    file.apply(SEED)
    seen = []
    while file.can_undo:
        file.undo()
        seen.append(file.text.removeprefix(TEXT))
    assert seen == ["# abc", "# ab", ""]
    assert not file.unsaved
    file.redo()
    assert file.text == TEXT + "# ab"
    file.apply(SEED)
    assert not file.can_redo


def test_another_editors_change_is_taken_and_can_be_undone(path):
    file = OpenFile(path)
    assert not file.poll()
    path.write_bytes(b"format: 1\n")
    assert file.poll()
    assert (file.text, file.unsaved, file.conflict) == ("format: 1\n", False, None)
    file.undo()
    assert (file.text, file.unsaved) == (TEXT, True)


@pytest.mark.parametrize("keep", ["mine", "theirs"])
def test_a_conflict_is_the_authors_to_settle(path, keep):
    file = OpenFile(path)
    file.apply(SEED)
    texts = {"mine": file.text, "theirs": "format: 1\n"}
    path.write_bytes(b"format: 1\n")
    with pytest.raises(EditError, match="Another editor"):
        file.save()
    assert (file.text, file.conflict) == (texts["mine"], texts["theirs"])
    assert path.read_bytes() == b"format: 1\n"
    file.settle(keep)
    file.save()
    assert path.read_bytes().decode() == file.text == texts[keep]


def test_keeping_mine_does_not_cover_a_later_change(path):
    file = OpenFile(path)
    file.apply(SEED)
    path.write_bytes(b"seed: 3\n")
    file.poll()
    file.settle("mine")
    path.write_bytes(b"seed: 4\n")
    with pytest.raises(EditError, match="Another editor"):
        file.save()


def test_a_deleted_file_can_be_saved_again_or_come_back(path):
    file = OpenFile(path)
    path.unlink()
    assert file.poll()
    assert "deleted" in file.notice
    assert file.unsaved
    file.save()
    assert (path.read_bytes().decode(), file.notice) == (TEXT, "")
    path.unlink()
    file.poll()
    path.write_bytes(b"seed: 3\n")
    file.poll()
    assert (file.text, file.conflict, file.notice) == ("seed: 3\n", None, "")


def test_a_file_that_cannot_be_decoded_is_never_overwritten(path):
    path.write_bytes(data := TEXT.encode("cp1252"))
    file = OpenFile(path)
    assert "line 2: this file is not UTF-8" in file.notice
    file.type("format: 1\n")
    with pytest.raises(EditError, match="not UTF-8"):
        file.save()
    assert path.read_bytes() == data


def test_a_read_only_file_keeps_its_bytes_and_the_edit_is_not_lost(path):
    path.chmod(0o444)
    file = OpenFile(path)
    file.apply(SEED)
    with pytest.raises(EditError, match="read-only"):
        file.save()
    assert (path.read_bytes().decode(), file.unsaved) == (TEXT, True)


def test_saving_follows_a_link_and_keeps_the_mode(path):
    link = path.with_name("link.yaml")
    try:
        link.symlink_to(path)
    except OSError:
        pytest.skip("this account cannot make links")
    path.chmod(0o640)
    mode, file = path.stat().st_mode, OpenFile(link)
    file.apply(SEED)
    file.save()
    assert link.is_symlink()
    assert (path.read_bytes().decode(), path.stat().st_mode) == (file.text, mode)
    assert {one.name for one in path.parent.iterdir()} == {"ford.yaml", "link.yaml"}


def test_a_new_file_does_not_overwrite_one_made_meanwhile(tmp_path):
    file = OpenFile(path := tmp_path / "new.yaml")
    file.change("seed: 2\n")
    path.write_bytes(b"seed: 3\n")
    with pytest.raises(EditError, match="Another editor"):
        file.save()


def test_broken_yaml_opens_and_can_be_mended_by_typing(path):
    path.write_bytes(b"seed: [1\n")
    file = OpenFile(path)
    with pytest.raises(EditError, match="Mend this first"):
        file.apply(SEED)
    file.type("seed: 1\n")
    file.apply(SEED)
    assert file.text == "seed: 2\n"
