"""Writes the generated pages, or with `--check` fails if they are not current."""

import sys

from horizon import form, paths
from tools.pages import api, suites

if form.current() == "compiled":
    sys.exit("compiled code has no annotations; set HORIZON_INTERPRETED=1")
for name, lines in {"suites.md": suites.page(), "api.md": api.page()}.items():
    path, text = paths.project() / "docs" / name, "\n".join([*lines, ""])
    if "--check" not in sys.argv:
        path.write_text(text, encoding="utf-8")
    elif path.read_text(encoding="utf-8") != text:
        sys.exit(f"docs/{name} is not current; run `make docs`")
