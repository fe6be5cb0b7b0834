"""The service's settings. Each is read from `PRESSGAP_` plus its name in capitals."""

import re
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict, SettingsError

from pressgap.errors import PressgapError

DEFAULT_OWNER = "default"
NAME_PATTERN = r"^[A-Za-z0-9_.-]{1,64}$"


class Destination(BaseModel):
    """Where the operator allows webhooks to go."""

    model_config = ConfigDict(extra="forbid")

    url: HttpUrl
    secret: SecretStr
    owners: list[str] | None = None

    @field_validator("secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr) -> SecretStr:
        pattern = r"whsec_([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
        if not re.fullmatch(pattern, secret.get_secret_value()):
            raise ValueError("a secret is `whsec_` and then at least 24 random bytes in base64")
        return secret


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PRESSGAP_", env_ignore_empty=True, allow_inf_nan=False)

    data_dir: Path = Field(default_factory=lambda: user_data_path("pressgap"))
    database_url: str | None = Field(default=None, repr=False)
    broker_url: str | None = Field(default=None, repr=False, pattern=r"^(rediss?|redis\+socket)://")
    api_keys: Annotated[dict[str, str], NoDecode] = Field(default={}, repr=False)  # From key to owner.
    webhooks: dict[Annotated[str, Field(pattern=NAME_PATTERN)], Destination] = {}
    webhook_retry_seconds: float = Field(default=5, gt=0)
    slots: int = Field(default=2, ge=1, le=256)
    max_queued: int = Field(default=1000, ge=1)
    max_body_mb: float = Field(default=512, gt=0)
    large_job_mb: float = Field(default=2, gt=0)
    time_limit_seconds: float = Field(default=6 * 3600, gt=0)
    lease_seconds: float = Field(default=15, ge=1)
    retention_days: float | None = Field(default=None, gt=0)

    @field_validator("api_keys", mode="before")
    @classmethod
    def _parse_keys(cls, listed: object) -> object:
        if not isinstance(listed, str):
            return listed
        entries = [entry.strip() for entry in listed.split(",") if entry.strip()]
        owners: dict[str, str] = {}
        for entry in entries:
            # Several nameless keys would silently see each other's jobs.
            owner, _, key = entry.partition(":") if ":" in entry else (DEFAULT_OWNER, "", entry)
            if not re.fullmatch(NAME_PATTERN, owner) or (":" not in entry and len(entries) > 1):
                raise ValueError("write `owner:key,owner:key`; an owner has letters, digits and `_.-`")
            if not re.fullmatch(r"[!-~]{16,}", key):
                raise ValueError("a key is at least 16 ASCII characters; `openssl rand -hex 24` makes one")
            if owners.setdefault(key, owner) != owner:
                raise ValueError("two owners have the same key")
        return owners

    @classmethod
    def from_environment(cls, slots: int | None = None) -> Self:
        """Messages name the variable and never repeat its value, which may be a secret."""
        try:
            return cls(slots=slots) if slots else cls()
        except SettingsError:
            raise PressgapError("PRESSGAP_WEBHOOKS is not valid JSON.") from None
        except ValidationError as error:
            problem = error.errors()[0]
            name, *inside = map(str, problem["loc"])
            place = " ".join([f"PRESSGAP_{name.upper()}", *inside])
            raise PressgapError(f"{place}: {problem['msg'].removeprefix('Value error, ')}.") from None
