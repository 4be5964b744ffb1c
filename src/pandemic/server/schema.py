"""Prints the protocol as OpenAPI, from which the client's types are generated."""

import json
from typing import Any

from fastapi import FastAPI

from pandemic.server import coach, daily, editor, exercises, form, invitations, my_games, protocol, reference, routes


def schema() -> dict[str, Any]:
    app = FastAPI()
    app.include_router(routes.router)
    app.include_router(invitations.router)
    app.include_router(exercises.router)
    app.include_router(coach.router)
    app.include_router(daily.router)
    app.include_router(reference.router)
    app.include_router(editor.router)
    app.include_router(my_games.router)
    app.include_router(form.router)
    app.add_api_route("/socket", lambda: None, response_model=protocol.Socket)
    return app.openapi()


if __name__ == "__main__":
    print(json.dumps(schema()))
