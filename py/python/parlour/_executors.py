"""Runs tasks on any `concurrent.futures.Executor`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_T = TypeVar("_T")
_TASKS_IN_FLIGHT = 512


def check_executor(executor: object) -> None:
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"expected an Executor, not {type(executor).__name__}; or give threads=")


def results_in_order(
    executor: Executor, function: Callable[..., _T], tasks: Iterable[tuple[object, ...]]
) -> Generator[_T]:
    """Unlike `Executor.map`, it submits only a few tasks ahead. Closing it cancels those."""
    pending: deque[Future[_T]] = deque()
    try:
        for arguments in tasks:
            pending.append(executor.submit(function, *arguments))
            if len(pending) == _TASKS_IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
