import pytest

import ptxkit


@pytest.fixture
def extracted(tmp_path, monkeypatch):
    """The entries and the error messages of a binary, saved as `k.bin`."""
    monkeypatch.chdir(tmp_path)

    def extract(data, **options):
        (tmp_path / "k.bin").write_bytes(data)
        errors = []
        entries = list(ptxkit.extract("k.bin", on_error=errors.append, **options))
        assert all(isinstance(error, ptxkit.PtxError) for error in errors)
        return entries, [str(error) for error in errors]

    return extract
