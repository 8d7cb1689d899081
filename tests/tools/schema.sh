#!/bin/bash
# A real JSON Schema validator accepts every built-in preset and rejects mistakes.
# shellcheck source=tests/tools/lib.sh
. "$ROOT/tests/tools/lib.sh"

pixloom schema >schema.json
for name in water scene character diorama; do pixloom show $name >"shown-$name.json"; done
mapfile -t presets < <(find "$ROOT/presets" -name '*.json' ! -name '*.scheme.json')
"$PYTHON" - "${presets[@]}" shown-*.json <<'END'
import json, sys
from jsonschema import Draft7Validator

schema = json.load(open("schema.json"))
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)
for path in sys.argv[1:]:
    errors = list(validator.iter_errors(json.load(open(path))))
    assert not errors, f"{path}: {errors[0].message}"
for mistake in [
    {"generator": "water", "widht": 64},
    {"extends": "water", "count": 3},
    {"extends": "mine.json", "widht": 64},
    {"extends": "water", "surface": "wavy"},
    {"extends": "water", "sheet": {"padding": -1}},
    {"extends": "water", "colors": {"water": "#12"}},
    {"extends": ["water", "mine.json"], "count": 3},
    {"generator": "scene", "layers": [{"source": {"extends": "clouds", "cuont": 2}}]},
    {"generator": "scene", "layers": [{"source": "water", "opactiy": 1}]},
]:
    assert not validator.is_valid(mistake), mistake
END
# A ramp may come from another file, so only pixloom itself can tell that a name is misspelt.
exits 2 pixloom render water -s colors.watter=#123
