"""A valve board on a serial port that belongs to the group dialout, as a real one does. Arguments: PORT LOG."""

import os
import shutil
import sys
import tty
from pathlib import Path

board, port = os.openpty()
tty.setraw(port)
shutil.chown(os.ttyname(port), "root", "dialout")
Path(os.ttyname(port)).chmod(0o660)
Path(sys.argv[1]).symlink_to(os.ttyname(port))
with Path(sys.argv[2]).open("wb", buffering=0) as log:
    while heard := os.read(board, 4096):
        log.write(heard)
        os.write(board, b"OK\n" * heard.count(b"\n"))
