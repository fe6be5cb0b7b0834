import os
import subprocess
import sys


def test_chinese_needs_no_cache_in_the_temporary_folder(tmp_path):
    (tmp_path / "jieba.cache").mkdir()
    script = f"from pressgap.languages import *; print(len(get_language('zh').words({'大桥'!a})))"
    done = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.stdout, done.stderr) == ("1\n", "")
    assert [path.name for path in tmp_path.iterdir()] == ["jieba.cache"]
