"""Fingers. Qt makes mouse events of their touches, but they slip, and cannot hover."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QGraphicsSceneMouseEvent


def is_touch(event: QGraphicsSceneMouseEvent) -> bool:
    return event.source() != Qt.MouseEventSource.MouseEventNotSynthesized


def is_slip(movement: QPoint, most: int) -> bool:
    """Whether a press has moved by no more than so many pixels each way."""
    return max(abs(movement.x()), abs(movement.y())) <= most
