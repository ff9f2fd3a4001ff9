"""XML files as trees whose elements know their line."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from groundtruth.readers.collector import Collector

_LINE = " line"  # no real attribute has a space in its name


def parse_xml(file: Path, found: Collector) -> Element | None:
    """None, with an error reported, if the file is not XML."""
    builder, parser, content = TreeBuilder(), expat.ParserCreate(), file.read_bytes().lstrip()
    parser.StartElementHandler = lambda tag, given: builder.start(tag, {**given, _LINE: str(parser.CurrentLineNumber)})
    parser.EndElementHandler, parser.CharacterDataHandler = builder.end, builder.data
    # Expat decodes no multi-byte encoding but Unicode's, and labelling tools in China write GBK.
    declared = re.match(rb"<\?xml[^>]*encoding=[\"']([\w-]+)", content)
    try:
        parser.Parse(content.decode(declared[1].decode()) if declared else content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        found.error(file, f"not valid XML: {error}", getattr(error, "lineno", None))
        return None
    return builder.close()


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])
