"""Prints "N passed, N failed" for the test cases in meson's testlog.json files.

A case that is in several logs counts once, by its worst result. A program that crashes, leaks or times out
without reporting a failed case counts as one failure, and so does a missing log.
"""

import collections
import json
import pathlib
import re
import sys

SKIPPED, PASSED, FAILED = range(3)
TAP_LINE = re.compile(r"^(not )?ok \d+ (\S+)(?: # (SKIP|TODO))?", re.MULTILINE)
PROGRAM_RESULTS = {"OK": PASSED, "EXPECTEDFAIL": PASSED, "SKIP": SKIPPED}


def read_program(program):
    cases = {
        name: SKIPPED if directive else FAILED if negated else PASSED
        for negated, name, directive in TAP_LINE.findall(program.get("stdout") or "")
    }
    result = PROGRAM_RESULTS.get(program["result"], FAILED)
    if not cases or (result == FAILED and FAILED not in cases.values()):
        cases["the program itself"] = result
    return cases


def read_log(path):
    if not path.exists():
        yield path, FAILED
        return
    with path.open(encoding="utf-8") as log:
        for program in map(json.loads, log):
            for name, result in read_program(program).items():
                yield (program["name"], name), result


def main():
    results = {}
    for path in map(pathlib.Path, sys.argv[1:]):
        for case, result in read_log(path):
            results[case] = max(result, results.get(case, SKIPPED))

    counts = collections.Counter(results.values())
    skipped = f", {counts[SKIPPED]} skipped" if counts[SKIPPED] else ""
    print(f"{counts[PASSED]} passed, {counts[FAILED]} failed{skipped}")
    return 0 if counts[PASSED] and not counts[FAILED] else 1


if __name__ == "__main__":
    sys.exit(main())
