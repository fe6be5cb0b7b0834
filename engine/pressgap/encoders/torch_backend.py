"""The sentence-transformers backend: any of its models, on a GPU when there is one."""

from collections.abc import Sequence

import numpy as np

from pressgap import settings
from pressgap.arrays import unit
from pressgap.encoders.base import Encoding
from pressgap.errors import ModelError


class TorchEncoder:
    def __init__(self, model: str) -> None:
        try:
            import torch
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise ModelError("The sentence-transformers backend needs pressgap's `torch` extra.") from error
        torch.set_num_threads(settings.threads())
        try:
            self._model = SentenceTransformer(model)
        except (OSError, ValueError) as error:
            raise ModelError(
                f"Could not load the model {model}. Check the name and the network, "
                "or set PRESSGAP_MODEL to a folder that holds it."
            ) from error
        on_gpu = self._model.device.type != "cpu"
        if on_gpu:
            self._model.half()
        # Padding shifts the last digits of a vector. A GPU needs batches; a CPU can do without.
        self._batch_size = 64 if on_gpu else 1

    def encode(self, texts: Sequence[str], max_tokens: int) -> list[Encoding]:
        self._model.max_seq_length = max_tokens
        outputs = self._model.encode(
            list(texts), output_value=None, batch_size=self._batch_size, show_progress_bar=False
        )
        pieces = self._model.tokenizer(
            list(texts), truncation=True, max_length=max_tokens, return_offsets_mapping=True
        )
        encodings = []
        for output, offsets in zip(outputs, pieces["offset_mapping"], strict=True):
            spans = np.array(offsets, dtype=np.int32)
            tokens = output["token_embeddings"][output["attention_mask"].bool()].float().cpu().numpy()
            in_text = np.flatnonzero(spans[: len(tokens), 1] > 0)
            vector = unit(output["sentence_embedding"].float().cpu().numpy())
            encodings.append(Encoding(vector, tokens[in_text], spans[in_text]))
        return encodings
