"""One exception for each of the library's error codes."""


class Error(Exception):
    """A call was refused, and has changed nothing.

    `pointer` is the value at fault as a JSON Pointer, such as `/floors/0/id`, or empty.
    """

    pointer: str = ""


class InvalidError(Error, ValueError):
    """An argument or a file's content makes no sense."""


class NotFoundError(Error, LookupError):
    """A stale id, or a name that nothing has."""


class NoFitError(Error, ValueError):
    """The body does not fit there."""


class LimitError(Error, ValueError):
    """Past one of the stated limits."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class MismatchError(Error, ValueError):
    """A save is from a newer format or from another dungeon."""


class MapNote(UserWarning):
    """What the reader of a level editor's file chose by itself or left out."""
