import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "check_manual.py"
GUIDE, TWIN, RECORD = "docs/guide.md", "docs/zh/guide.md", "docs/zh/digests.txt"
FILES = {
    "README.md": "# Name\n\n![Window](docs/images/main.png)\n\n[Keys](docs/guide.md#the-cars-keys)\n",
    "README.zh-CN.md": "# 名称\n\n![窗口](docs/images/main-zh.png)\n\n[按键](docs/zh/guide.md#小车的按键)\n",
    GUIDE: "# Guide\n\n## The car's keys\n\nPress F5.\n\n![Keys](images/keys.png)\n",
    TWIN: "# 指南\n\n## 小车的按键\n\n按 F5。\n\n![按键](../images/zh/keys.png)\n",
    "docs/reference.md": "# Reference\n\n## `solve`\n\n## Limits\n\n## Limits\n\n```\n# Code\n```\n",
    "docs/images/main.png": "",
    "docs/images/main-zh.png": "",
    "docs/images/keys.png": "",
    "docs/images/zh/keys.png": "",
}


class CheckManualTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        for name, text in FILES.items():
            self.write(name, text)
        self.assert_passes("--record", "README.md", GUIDE)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode())

    def change(self, name, old, new):
        self.assertIn(old, FILES[name])
        self.write(name, FILES[name].replace(old, new))

    def run_script(self, *arguments):
        command = [sys.executable, "-X", "utf8", SCRIPT, "--root", self.root, *arguments]
        return subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8")

    def assert_passes(self, *arguments):
        run = self.run_script(*arguments)
        self.assertEqual((run.returncode, run.stderr), (0, ""))

    def assert_fails(self, message, *arguments):
        run = self.run_script(*arguments)
        self.assertEqual(run.returncode, 1)
        self.assertIn(message, run.stderr)

    def test_fails_until_a_changed_page_is_revised_and_recorded(self):
        self.assert_passes()
        self.change(GUIDE, "F5", "F6")
        self.assert_fails(f"{GUIDE}: has changed")
        self.assert_fails("--no-change-needed", "--record", GUIDE)
        self.change(TWIN, "F5", "F6")
        self.assert_fails(f"{GUIDE}: has changed")
        self.assert_passes("--record", TWIN)
        self.assert_passes()

    def test_records_an_unchanged_twin_when_told_to(self):
        self.change("README.md", "Window", "The window")
        self.assert_fails("README.md: has changed")
        self.assert_passes("--record", "--no-change-needed", "README.md")
        self.assert_passes()

    def test_a_refusal_records_nothing(self):
        before = (self.root / RECORD).read_bytes()
        self.change(GUIDE, "F5", "F6")
        self.change(TWIN, "F5", "F6")
        self.change("README.md", "Window", "The window")
        self.assert_fails("README.zh-CN.md has not", "--record", GUIDE, "README.md")
        self.assert_fails("not one of a pair", "--record", GUIDE, "docs/reference.md")
        self.assertEqual((self.root / RECORD).read_bytes(), before)

    def test_a_twin_may_change_alone(self):
        self.change(TWIN, "按 F5", "请按 F5")
        self.assert_passes()

    def test_line_ends_do_not_count(self):
        for name in (GUIDE, TWIN, RECORD):
            self.write(name, (self.root / name).read_text(encoding="utf-8").replace("\n", "\r\n"))
        self.assert_passes()
        self.change(GUIDE, "F5", "F6")
        self.assert_fails(f"{TWIN} has not", "--record", GUIDE)

    def test_finds_new_and_lost_twins(self):
        self.write("docs/zh/new.md", "# 新\n")
        self.assert_fails("there is no docs/new.md")
        self.write("docs/new.md", "# New\n")
        self.assert_fails("docs/new.md: not recorded")
        self.assert_passes("--record", "docs/new.md")
        self.assert_passes()
        (self.root / "docs/zh/new.md").unlink()
        self.assert_fails("docs/new.md has no twin")

    def test_twins_have_the_same_headings_and_pictures(self):
        for old, new, message in [
            ("## ", "### ", f"{TWIN}:3: headings differ"),
            ("## ", "", "headings differ: it has fewer"),
            ("按 F5。", "## 其他", "headings differ: it has more"),
            ("![", "[", "pictures differ: it has fewer"),
            ("keys.png)", "keys.png) ![](../images/main.png)", "pictures differ: it has more"),
            ("zh/keys.png", "keys.png", f"{TWIN}:7: pictures differ"),
            ("zh/keys.png", "main-zh.png", f"{TWIN}:7: pictures differ"),
        ]:
            with self.subTest(old=old, new=new):
                self.change(TWIN, old, new)
                self.assert_fails(message)
                self.assert_fails(message, "--record", GUIDE)

    def test_twins_share_a_picture_that_has_no_chinese_version(self):
        (self.root / "docs/images/zh/keys.png").unlink()
        self.change(TWIN, "zh/keys.png", "keys.png")
        self.assert_passes()

    def test_names_the_line_of_a_link_that_leads_nowhere(self):
        for link, message in [
            ("[a](gone.md)", "no such file"),
            ("[a `b`\nc](gone.md)", "no such file"),
            ("![a](gone.png)", "no such file"),
            ("[a]: gone.md", "no such file"),
            ("[a](../..)", "no such file"),
            ("[a](#gone)", "no such heading"),
            ("[a](../docs/zh/guide.md#the-cars-keys)", "no such heading"),
            ("[a](../docs/reference.md#limits-2)", "no such heading"),
            ("[a](../docs/reference.md#code)", "no such heading"),
        ]:
            with self.subTest(link=link):
                text = f"# Notes\n\n```\ncode\n```\n\n{link}\n"
                self.write("examples/notes.md", text)
                self.assert_fails(f"examples/notes.md:{len(text.splitlines())}: {message}")

    def test_accepts_links_that_resolve_and_what_is_no_link(self):
        self.write("build/copied.md", "[a](gone.md)\n")
        self.write(
            "examples/notes.md",
            '# Notes\n\n[a](#notes) [b](../docs "Title") [c](https://example.org/gone.md) `[d](gone.md)`\n'
            "[e](../docs/reference.md#solve) [f](../docs/reference.md#limits-1)\n"
            "[g](../docs/zh/guide.md#%E6%8C%87%E5%8D%97)\n\n1. List\n\n   ```\n   [h](gone.md)\n\n   ```\n",
        )
        self.assert_passes()

    def test_names_a_file_that_it_cannot_read(self):
        (self.root / TWIN).write_bytes(FILES[TWIN].encode("gbk"))
        self.assert_fails("guide.md: not UTF-8")
        self.write(RECORD, "=======\n")
        self.assert_fails(f"{RECORD}:1:")


if __name__ == "__main__":
    unittest.main()
