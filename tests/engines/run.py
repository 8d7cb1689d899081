"""Runs the test_*.py files beside it; arguments pick the tests with those words in their names."""

import shutil
import sys
import unittest

from support import CACHE, HERE, WORK

if not (CACHE / "godot/installed").exists():
    WORK.rmdir()
    sys.exit(f"The engines are not in {CACHE}. Run {HERE / 'install.sh'} first.")
loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None


class Result(unittest.TextTestResult):
    passed = 0

    def addSuccess(self, test):
        super().addSuccess(test)
        self.passed += 1


runner = unittest.TextTestRunner(sys.stdout, verbosity=2, resultclass=Result)
result = runner.run(loader.discover(str(HERE)))
failed = len(result.failures) + len(result.errors)
if failed:
    print(f"The files and pictures are in {WORK}")
else:
    shutil.rmtree(WORK)
print(f"{result.passed} passed, {failed} failed")
sys.exit(failed > 0 or result.passed == 0)
