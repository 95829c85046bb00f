"""Responds with the matched route and its path parameter. Prints the listening port."""

import logging

from flask import Flask
from werkzeug.serving import make_server

app = Flask(__name__)


@app.get("/users/<name>")
def get_user(name: str) -> str:
    return f"user {name}"


@app.get("/users/<name>/keys")
def get_user_keys(name: str) -> str:
    return f"keys {name}"


@app.get("/exports/<name>.json")
def get_export(name: str) -> str:
    return f"export {name}"


@app.get("/files/<path:key>")
def get_file(key: str) -> str:
    return f"file {key}"


@app.get("/admin/keys")
def get_admin_keys() -> str:
    return "admin"


logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = make_server("127.0.0.1", 0, app)
print(server.server_port, flush=True)
server.serve_forever()
