"""Spares the C compiler the body of each module, which is long and runs only once."""

import re

_BODY = re.compile(r"^char CPyDef_\w*__top_level__\(void\) \{$", re.M)
_UNOPTIMISED = """
#if defined(__clang__)
__attribute__((optnone))
#elif defined(__GNUC__)
__attribute__((optimize("O0")))
#endif
"""


def with_plain_bodies(code: str) -> str:
    """The C, with each module's body marked as not to be optimised."""
    return _BODY.sub(lambda found: _UNOPTIMISED + found[0], code)
