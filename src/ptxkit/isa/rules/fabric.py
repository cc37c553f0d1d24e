"""Rules for spec/fabric.isa."""

from .tensor import strides

__all__ = ["strides"]
