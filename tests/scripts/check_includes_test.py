import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "check_includes.py"
HEADERS = [
    "solvercore/rules/a.h",
    "solvercore/planner/a.h",
    "solvercore/planner/delivery/a.h",
    "solvercore/formats/a.h",
    "widgets/shell/a.h",
    "widgets/features/one/a.h",
]


def check(file, include):
    with tempfile.TemporaryDirectory() as root:
        for name, text in [(header, "") for header in HEADERS] + [(file, f"\n#include {include}\n")]:
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        return subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)


class CheckIncludesTest(unittest.TestCase):
    def test_accepts_includes_that_point_down(self):
        for file, include in [
            ("widgets/features/two/b.cpp", '"shell/a.h"'),
            ("widgets/features/two/b.cpp", '"rules/a.h"'),
            ("widgets/features/one/model/b.cpp", '"features/one/a.h"'),
            ("solvercore/planner/b.cpp", '"planner/delivery/a.h"'),
            ("solvercore/text/b.cpp", "<QString>"),
            ("app/desktop/b.cpp", '"features/one/a.h"'),
        ]:
            with self.subTest(file=file, include=include):
                self.assertEqual(check(file, include).returncode, 0)

    def test_names_the_line_of_one_that_does_not(self):
        for file, include in [
            ("widgets/features/two/b.cpp", '"features/one/a.h"'),
            ("widgets/features/two/b.cpp", '"../one/a.h"'),
            ("widgets/features/two/b.cpp", "<features/one/a.h>"),
            ("widgets/shell/b.h", '"features/one/a.h"'),
            ("solvercore/text/b.cpp", '"formats/a.h"'),
            ("solvercore/planner/b.h", '"planner/delivery/a.h"'),
            ("solvercore/analysis/b.cpp", '"planner/delivery/a.h"'),
            ("solvercore/analysis/b.cpp", "<QString>"),
            ("app/cli/b.cpp", '"shell/a.h"'),
        ]:
            with self.subTest(file=file, include=include):
                run = check(file, include)
                self.assertEqual(run.returncode, 1)
                self.assertIn(f"{file}:2:", run.stderr)

    def test_refuses_a_folder_that_is_in_no_part(self):
        self.assertIn("in no part", check("widgets/extra/b.cpp", "<vector>").stderr)


if __name__ == "__main__":
    unittest.main()
