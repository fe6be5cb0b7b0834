"""What all groups of options share."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from pressgap.errors import InputError


class OptionGroup(BaseModel):
    # A misspelt option must fail, not be ignored.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def from_keywords(cls, keywords: Mapping[str, object]) -> Self:
        try:
            return cls.model_validate(keywords)
        except ValidationError as error:
            name = error.errors()[0]["loc"][:1]
            reasons = [problem["msg"] for problem in error.errors() if problem["loc"][:1] == name]
            raise InputError(f"Option {''.join(map(str, name))}: {'; or '.join(reasons[:2])}.") from None
