"""Lets a class in plain Python declare its attributes as the compiled ones do."""

from types import GetSetDescriptorType


def adopt(part: object) -> None:
    """Compiled code reads an attribute from a field of the instance, which `name = ...` in a plain subclass hides
    but does not set. This copies each such value into its field."""
    hiding: set[str] = set()
    for owner in type(part).__mro__:
        for key, member in vars(owner).items():
            if not isinstance(member, GetSetDescriptorType):
                hiding.add(key)
            elif key in hiding and not key.startswith("__"):
                member.__set__(part, getattr(part, key))
