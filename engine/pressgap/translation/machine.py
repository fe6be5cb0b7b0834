"""Machine translation of a finished comparison. Whatever fails, the comparison survives."""

import logging
import os

from pressgap.language_codes import language_name
from pressgap.progress import Progress
from pressgap.readings import counted
from pressgap.results import Comparison, Notice
from pressgap.results.base import SIDES, SideKey
from pressgap.results.translation import Rendering, Translation
from pressgap.translation import endpoint, local
from pressgap.translation.base import TranslationError, Translator
from pressgap.translation.texts import shown_texts

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def add_translation(comparison: Comparison, target: str, progress: Progress) -> Comparison:
    done: dict[SideKey, list[Rendering]] = {"a": [], "b": []}
    notices = []
    for side in SIDES:
        source = getattr(comparison.sides, side).language
        texts = shown_texts(comparison, side) if source != target else []
        if texts:
            done[side], problem = _translate(texts, source, target, progress)
            if failed := len(texts) - len(done[side]):
                message = (
                    f"{failed:,} of {counted(len(texts), 'text')} could not be translated from "
                    f"{language_name(source)} into {language_name(target)}; the originals stand. {problem}"
                )
                notices.append(Notice(code="translation_failed", message=message, side=side))
    translation = Translation(language=target, a=done["a"], b=done["b"]) if any(done.values()) else None
    return comparison.model_copy(update={"translation": translation, "notices": comparison.notices + notices})


def _translate(texts: list[str], source: str, target: str, progress: Progress) -> tuple[list[Rendering], str]:
    """What was translated, and why anything else was not."""
    stage = f"translating ({source})"
    progress(stage, 0, len(texts))
    renderings = []
    try:
        for place, translated in enumerate(_translator()(texts, source, target)):
            if translated:
                renderings.append(Rendering(original=texts[place], text=translated))
            progress(stage, place + 1, len(texts))
    except TranslationError as error:
        _log.warning("Translation from %s failed: %s", source, error, exc_info=error.__cause__)
        return renderings, str(error)
    return renderings, "The translator gave no complete answer for them."


def _translator() -> Translator:
    """Only the operator's environment decides where text goes, never an option."""
    return endpoint.translate if os.environ.get(endpoint.URL_VARIABLE) else local.translate
