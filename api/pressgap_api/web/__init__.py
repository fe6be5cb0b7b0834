"""The web page: static files that talk to the public API, as any other client would."""

from pressgap_api.web.routes import router

__all__ = ["router"]
