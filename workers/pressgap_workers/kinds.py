"""The kinds of job: what each is given, and what it computes."""

from abc import abstractmethod
from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, Field

import pressgap
from pressgap.inputs import Collection
from pressgap.options import Options
from pressgap.options.topics import TimelineOptions, TopicOptions
from pressgap.progress import Progress
from pressgap.results import Comparison
from pressgap.results.timeline_report import TimelineReport
from pressgap_workers.settings import NAME_PATTERN

Webhook = Annotated[
    str | None,
    Field(
        pattern=NAME_PATTERN,
        description="The name of a destination that the operator has listed, to be told when the job ends.",
    ),
]


class JobRequest(BaseModel):
    """A job's stored input."""

    model_config = ConfigDict(extra="forbid")
    kind: ClassVar[str]
    result: ClassVar[type[Comparison] | type[TimelineReport]]

    webhook: Webhook = None

    @abstractmethod
    def collections(self) -> dict[str, Collection]:
        """By field name."""

    @abstractmethod
    def timeline_options(self) -> TopicOptions | None:
        """None if no timeline is asked for."""

    @abstractmethod
    def run(self, progress: Progress) -> BaseModel: ...


class ComparisonRequest(JobRequest):
    """Two sides to compare."""

    kind = "comparison"
    result = Comparison

    a: Collection
    b: Collection
    options: Options = Field(default_factory=Options)

    def collections(self) -> dict[str, Collection]:
        return {"a": self.a, "b": self.b}

    def timeline_options(self) -> TopicOptions | None:
        return self.options if "topics" in self.options.analyses else None

    def run(self, progress: Progress) -> Comparison:
        return pressgap.compare(self.a, self.b, progress=progress, **self.options.model_dump())


class TimelineRequest(JobRequest):
    """One collection to chart over time."""

    kind = "timeline"
    result = TimelineReport

    collection: Collection
    options: TimelineOptions = Field(default_factory=TimelineOptions)

    def collections(self) -> dict[str, Collection]:
        return {"collection": self.collection}

    def timeline_options(self) -> TopicOptions | None:
        return self.options

    def run(self, progress: Progress) -> TimelineReport:
        return pressgap.timeline(self.collection, progress=progress, **self.options.model_dump())


KINDS: dict[str, type[JobRequest]] = {"comparison": ComparisonRequest, "timeline": TimelineRequest}
