"""Prints the protocol as OpenAPI, from which the client's types are generated."""

import json
from typing import Any

from fastapi import FastAPI

from pandemic.server import api, protocol


def schema() -> dict[str, Any]:
    app = FastAPI()
    app.include_router(api.router)
    app.add_api_route("/socket", lambda: None, response_model=protocol.Socket)
    return app.openapi()


if __name__ == "__main__":
    print(json.dumps(schema()))
