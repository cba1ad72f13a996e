#!/usr/bin/python3
"""Draws captured terminal screens as one PNG, two to a row.

    tmux capture-pane -epN > lobby.txt
    render.py lobby.png lobby.txt [more.txt ...]

Needs Debian's python3-pil and fonts-dejavu-core.
"""
import re
import sys
import unicodedata

from PIL import Image, ImageDraw, ImageFont

CELL_W, CELL_H, GAP = 10, 20, 12
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]
BASIC = ["#000000", "#cd3131", "#0d9c49", "#b58900", "#2450c8", "#bc3fbc", "#11a8cd", "#c0c0c0",
         "#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#f08ad6", "#29d8eb", "#ffffff"]
# Terminals draw these to the edges of the cell, whatever the font: left, top, right, bottom.
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, .5), "▄": (0, .5, 1, 1), "▌": (0, 0, .5, 1)}
LINES = {"─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu"}


def color(index):
    if index < 16:
        return BASIC[index]
    if index >= 232:
        return (8 + 10 * (index - 232),) * 3
    index -= 16
    return tuple(0 if n == 0 else 55 + 40 * n for n in (index // 36, index // 6 % 6, index % 6))


def apply_sgr(pen, parameters):
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            pen.update(fg=7, bg=0, bold=False)
        elif code in (1, 22):
            pen["bold"] = code == 1
        elif code // 10 in (3, 4, 9, 10):
            side, digit = "fg" if code // 10 in (3, 9) else "bg", code % 10
            if digit == 8:
                next(codes)
                pen[side] = next(codes)
            elif digit == 9:
                pen[side] = 7 if side == "fg" else 0
            else:
                pen[side] = digit + (8 if code >= 90 else 0)


def cells(text):
    pen = dict(fg=7, bg=0, bold=False)
    for y, line in enumerate(text.splitlines()):
        x = 0
        for sgr, char in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not char:
                apply_sgr(pen, sgr)
                continue
            width = 2 if unicodedata.east_asian_width(char) in "WF" else 1
            yield x, y, width, char, dict(pen)
            x += width


def draw_cell(draw, x, y, width, char, pen):
    left, top, ink = x * CELL_W, y * CELL_H, color(pen["fg"])
    draw.rectangle((left, top, left + width * CELL_W - 1, top + CELL_H - 1), color(pen["bg"]))
    if char in BLOCKS:
        x0, y0, x1, y1 = BLOCKS[char]
        draw.rectangle((left + x0 * CELL_W, top + y0 * CELL_H, left + x1 * CELL_W - 1, top + y1 * CELL_H - 1), ink)
    elif char in LINES:
        cx, cy = left + CELL_W // 2, top + CELL_H // 2
        ends = dict(l=(left, cy), r=(left + CELL_W - 1, cy), u=(cx, top), d=(cx, top + CELL_H - 1))
        for arm in LINES[char]:
            draw.line(((cx, cy), ends[arm]), ink)
    else:
        draw.text((left, top), char, ink, FONTS[pen["bold"]])


def render(path):
    with open(path, encoding="utf-8") as capture:
        screen = list(cells(capture.read()))
    image = Image.new("RGB", (max(c[0] + c[2] for c in screen) * CELL_W, (screen[-1][1] + 1) * CELL_H))
    draw = ImageDraw.Draw(image)
    for cell in screen:
        draw_cell(draw, *cell)
    return image


def main(output, *captures):
    screens = [render(path) for path in captures]
    width, height = (max(s.size[axis] for s in screens) + GAP for axis in (0, 1))
    sheet = Image.new("RGB", (min(len(screens), 2) * width - GAP, (len(screens) + 1) // 2 * height - GAP), "#444444")
    for i, screen in enumerate(screens):
        sheet.paste(screen, (i % 2 * width, i // 2 * height))
    sheet.quantize(256).save(output, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
