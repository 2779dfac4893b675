"""The type of a lookup's result."""

from typing import Any

# A `T`, or None where there is none. Most callers know that the thing exists, such as the modifier
# of a handle that they hold. As in typeshed, the union with Any allows a use without a test.
type Found[T] = T | Any
