from typing import type_check_only

from typing_extensions import Self

__all__ = ["__version__"]

__version__: str

@type_check_only
class _Saveable:
    def to_json(self) -> str: ...
    @classmethod
    def from_json(cls, text: str) -> Self: ...
