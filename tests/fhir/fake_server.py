"""A FHIR server on loopback that pages, throttles, fails, and checks SMART's signed assertions."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt

from tests.fhir.resources import bundle


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=None, headers=()):
        data = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        self.send_response(status)
        for name, value in (
            {"Content-Type": "application/fhir+json", "Content-Length": len(data)} | dict(headers)
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def do_POST(self):
        server, form = self.server, dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        try:
            claims = jwt.decode(
                form["client_assertion"], server.public_key, ["RS384", "ES384"], audience=f"{server.url}/token",
                issuer="wardnote", subject="wardnote", options={"require": ["exp", "jti"]},
            )  # fmt: skip
        except jwt.InvalidTokenError:
            return self.reply(400, {"error": "invalid_client"})
        if claims["jti"] in server.tokens or form["grant_type"] != "client_credentials":
            return self.reply(400, {"error": "invalid_grant"})
        server.tokens[claims["jti"]] = server.uses_of_a_token
        return self.reply(200, {"access_token": claims["jti"], "expires_in": 300})

    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        server.requests.append(self.path)
        path, query = url.path.removeprefix("/r4/"), dict(parse_qsl(url.query))
        if path == ".well-known/smart-configuration":
            return self.reply(200, {"token_endpoint": server.token_endpoint})
        if server.public_key:
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            if server.tokens.get(token, 0) <= 0:
                return self.reply(401)
            server.tokens[token] -= 1
        if fault := server.fault(path, query, len(server.requests)):
            return None if fault == "hang up" else self.reply(*fault)
        if "/" in path:
            found = [item for item in server.resources if f"{item['resourceType']}/{item['id']}" == path]
            return self.reply(200, found[0]) if found else self.reply(404)
        wanted = json.dumps(f"Patient/{query['patient']}" if "patient" in query else query["identifier"])
        found = [item for item in server.resources if item["resourceType"] == path and wanted in json.dumps(item)]
        offset = int(query.get("offset", 0))
        following = [
            {"relation": "next", "url": f"{server.next_base}/{path}?{urlencode(query | {'offset': offset + 1})}"}
        ]
        page = bundle(*found[offset : offset + 1], kind="searchset")
        return self.reply(200, page | {"link": following * (offset + 1 < len(found))})


@contextmanager
def fhir_server(resources, **options):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    url = f"http://127.0.0.1:{server.server_port}/r4"
    vars(server).update(
        {"url": url, "next_base": url, "token_endpoint": f"{url}/token", "resources": resources, "requests": []},
        **{"fault": lambda *_: None, "public_key": None, "tokens": {}, "uses_of_a_token": 1000} | options,
    )
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


def troubles(_path, _query, count):
    return {3: (429, None, {"Retry-After": "1"}), 6: (503,), 9: "hang up"}.get(count)
