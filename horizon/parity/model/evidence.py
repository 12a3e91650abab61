"""The words for what the other side of a comparison was."""

from enum import StrEnum


class Evidence(StrEnum):
    """Who gave the answers that the library was compared with."""

    AUTHENTICATED = "authenticated"
    """Mojang's client and server JARs, run here. Only this is vanilla parity."""
    PUBLISHED = "published"
    """A digest that another project published from those JARs."""
    UNAUTHENTICATED = "unauthenticated"
    """Any other build of the game."""
    RECORDED = "recorded"
    """What an earlier live run answered."""
    LIBRARY = "library"
    """Horizon's own library, which only a candidate can be compared with."""
    JDK = "jdk"
    """The JDK itself."""
