"""The peer for a whole comparison: import sentence-transformers and embed the sentences in a JSON file."""

import json
import sys
from pathlib import Path

from sentence_transformers import SentenceTransformer

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
model.encode(json.loads(Path(sys.argv[1]).read_bytes()))
