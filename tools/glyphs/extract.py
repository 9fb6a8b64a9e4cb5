"""Writes the outlines of the Janggi letters, so that boards need no CJK font.

    apt-get install fonts-noto-cjk && pip install fonttools
    python3 tools/glyphs/extract.py [NotoSerifCJK-Bold.ttc]
"""

import json
import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.ttLib import TTCollection, TTFont

LETTERS = "楚漢車包馬象士卒兵초한차포마상사졸병"
DEBIAN_FONT = "/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc"
TARGET = Path(__file__).parents[2] / "www/games/janggi/drawing/glyphs.json"
# Units to the em. Coarser outlines compress better; these are exact to a pixel at 300 pixels.
EM = 300
COMMANDS = {"moveTo": "m", "lineTo": "l", "curveTo": "c"}


def outline(font: TTFont, letter: str) -> str:
    """An SVG path in relative whole numbers, centred on the origin, with y downward."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(letter)]]
    bounds, drawing = BoundsPen(glyphs), RecordingPen()
    glyph.draw(bounds)
    glyph.draw(drawing)
    left, bottom, right, top = bounds.bounds
    scale = EM / font["head"].unitsPerEm
    path, here, start = "", (0, 0), (0, 0)
    for command, points in drawing.value:
        if command == "closePath":
            path, here = path + "z", start
            continue
        placed = [
            (round((x - (left + right) / 2) * scale), round(((top + bottom) / 2 - y) * scale))
            for x, y in points
        ]
        steps = " ".join(f"{x - here[0]} {y - here[1]}" for x, y in placed)
        path += COMMANDS[command] + steps.replace(" -", "-")
        here = placed[-1]
        if command == "moveTo":
            start = here
    return path


def main() -> None:
    fonts = TTCollection(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FONT).fonts
    font = next(each for each in fonts if "KR" in each["name"].getDebugName(1))
    data = {"em": EM, "paths": {letter: outline(font, letter) for letter in LETTERS}}
    TARGET.write_text(json.dumps(data, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
