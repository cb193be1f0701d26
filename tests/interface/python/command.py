"""Runs the command, which judges the package's answers."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PROGRAMS = ROOT / "programs"


def output_of(*arguments, stdin=None):
    done = subprocess.run(["vecgame", *map(str, arguments)], input=stdin, capture_output=True, check=False)
    assert done.returncode != 2, done.stderr.decode()
    return done.stdout


def text_of(*arguments):
    return output_of(*arguments).decode()


def json_of(*arguments, stdin=None):
    return json.loads(output_of(*arguments, "--json", stdin=stdin))


def as_json(value):
    """Spells a field as the command does, with lists for tuples and strings for long integers."""
    if isinstance(value, list | tuple):
        return [as_json(entry) for entry in value]
    if isinstance(value, dict):
        return {key: as_json(entry) for key, entry in value.items()}
    return str(value) if isinstance(value, int) and abs(value) > 2**53 else value


def assert_same(result, expected):
    """Every key of the JSON is a field with the same value. Which engine is first may depend on the clock."""
    fields = {key: getattr(result, "from_" if key == "from" else key) for key in expected}
    assert as_json(fields) | {"engine": None} == expected | {"engine": None}
