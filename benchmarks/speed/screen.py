"""Reads one row of an X display, which is cheap enough to do while a program starts."""

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_uint, c_ulong, c_void_p
from typing import Self

ALL_PLANES = 0xFFFFFFFF
Z_PIXMAP = 2
VIVID = 180


class Image(ctypes.Structure):
    """The start of Xlib's XImage."""

    _fields_ = (("header", c_int * 4), ("data", c_void_p))


class Screen:
    def __enter__(self) -> Self:
        self.x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.argtypes, x.XOpenDisplay.restype = [c_char_p], c_void_p
        x.XDefaultRootWindow.restype = c_ulong
        x.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
        x.XGetImage.restype = POINTER(Image)
        self.display = c_void_p(x.XOpenDisplay(None))
        if not self.display:
            raise SystemExit("The X display cannot be opened.")
        return self

    def __exit__(self, *_: object) -> None:
        self.x.XCloseDisplay(self.display)

    def shows_vivid_band(self) -> bool:
        """Whether a fifth of the row that is a third of the way down has saturated colours."""
        x, display = self.x, self.display
        width, row = x.XDisplayWidth(display, 0), x.XDisplayHeight(display, 0) // 3
        root = x.XDefaultRootWindow(display)
        image = x.XGetImage(display, root, 0, row, width, 1, ALL_PLANES, Z_PIXMAP)
        data = ctypes.string_at(image.contents.data, 4 * width)
        x.XDestroyImage(image)
        pixels = [data[at : at + 3] for at in range(0, len(data), 40)]
        return sum(max(pixel) - min(pixel) > VIVID for pixel in pixels) > len(pixels) / 5
