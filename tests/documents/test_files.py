import os

import pytest

from wkrules.documents import InvalidFile, read_source
from wkrules.documents.limits import MAX_FILE_BYTES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_byte_order_marks_and_line_ends(tmp_path, encoding):
    path = tmp_path / "s.yaml"
    path.write_bytes("\ufeffa\r\n渡\rc\n".encode(encoding))
    source = read_source(path)
    assert (source.name, source.text) == (str(path), "a\n渡\nc\n")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("a\r\nb: 渡".encode("big5"), ":2:4: error: this file is not UTF-8"),
        (b"a\nb\0", ":2:2: error: this file holds binary data"),
        (b"#" * (MAX_FILE_BYTES + 1), "limit of 2 MB"),
    ],
    ids=["big5", "binary", "large"],
)
def test_files_that_are_refused(tmp_path, data, words):
    path = tmp_path / "s.yaml"
    path.write_bytes(data)
    with pytest.raises(InvalidFile, match=words):
        read_source(path)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(InvalidFile, match="no such file"):
        read_source(tmp_path / "absent")
    with pytest.raises(InvalidFile, match="folder"):
        read_source(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        with pytest.raises(InvalidFile, match="not a file"):
            read_source(tmp_path / "pipe")
