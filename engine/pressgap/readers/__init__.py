"""Turn files, lists and data frames into a `Collection`."""

from pressgap.readers.inspection import Inspection, describe
from pressgap.readers.options import ReadOptions
from pressgap.readers.reading import Source, read, read_files
from pressgap.readers.splitting import split

__all__ = ["Inspection", "ReadOptions", "Source", "describe", "read", "read_files", "split"]
