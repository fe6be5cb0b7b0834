"""The operations. Each module adds its own to a router."""
