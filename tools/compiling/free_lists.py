"""Lengthens the free lists in the C that mypyc writes.

mypyc keeps one dead object of a class for reuse, and offers no more. A tick has several vectors and
boxes alive at once, so most of them would go through Python's allocator.
"""

import re

LENGTH = 32


def lengthened(code: str) -> str:
    """Gives each class a stack of dead objects. C that is written otherwise is left alone."""
    for single in sorted(set(re.findall(r"\b\w+_free_instance\b", code))):
        stack, count = f"{single}s", f"{single}_count"
        changed, kept = re.subn(
            rf"if \({single} == NULL\) \{{\s+{single} = self;",
            f"if (likely({count} < {LENGTH})) {{ {stack}[{count}++] = self;",
            code,
        )
        changed, taken = re.subn(
            rf"if \({single} != NULL\) \{{\s+self = {single};\s+{single} = NULL;",
            f"if (likely({count} > 0)) {{ self = {stack}[--{count}];",
            changed,
        )
        if kept == taken == 1:
            declared = f"void *{stack}[{LENGTH}]", f"int {count}"
            code = "".join(f"static CPyThreadLocal {each};\n" for each in declared) + changed
    return code
