#!/usr/bin/python3
"""Cuts the characters of the Chinese and Japanese catalogues out of Noto Sans CJK.

Needs fontTools and the font: on Debian, python3-fonttools and fonts-noto-cjk.
Elsewhere, set NOTO_CJK to the path of NotoSansCJK-Regular.ttc.
"""
import os
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection

here = Path(__file__).parent
noto = TTCollection(os.environ.get("NOTO_CJK", "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"), lazy=True)

for tag, family, own_name in [("zh", "Noto Sans CJK SC", "简体中文"), ("ja", "Noto Sans CJK JP", "日本語")]:
    source = next(font for font in noto.fonts if font["name"].getDebugName(1) == family)
    text = own_name + (here / f"../../../i18n/languages/{tag}.po").read_text(encoding="utf-8")
    everything, shapes = source.getBestCmap(), source.getGlyphSet()
    wanted = {ord(c): everything[ord(c)] for c in sorted(set(text)) if c >= "\u2e80"}  # the Go fonts have the rest

    # The PDF writer takes only TrueType's quadratic curves.
    glyphs = {}
    for name in [".notdef", *wanted.values()]:
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyphs[name] = pen.glyph()

    font = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(wanted)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (shapes[name].width, glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"copyright": source["name"].getDebugName(0), "familyName": f"hanoi-gui {tag}", "styleName": "Regular", "psName": f"hanoi-gui-{tag}"})
    font.setupOS2(fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.font.recalcTimestamp = False  # so that the same text gives the same bytes
    font.save(here / f"{tag}.ttf")
