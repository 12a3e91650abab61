"""The failure that fixtures inject. Java has an exception of the same name."""


class InjectedError(Exception):
    """What a scripted world raises where its fixture says that a read fails."""
