import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from support import PATIENCE, new_worker


class Provider(BaseHTTPRequestHandler):
    def answer(self, text):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer('{"access_token": "a-long-token"}')

    def do_GET(self):
        self.answer(self.headers["Authorization"])


def test_a_flow_sends_a_connections_token_and_never_sees_it(operator):
    worker = new_worker()

    @worker.flow
    async def authorized(url, flow):
        return (await flow.http("call", url, auth="crm")).body

    with HTTPServer(("127.0.0.1", 0), Provider) as server, worker:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        operator.put_secret("crm", value="hunter2")
        operator.put_connection(
            "crm", type="oauth2_client_credentials", token_url=url, client_id="shop", client_secret="crm"
        )
        operator.define_flow("authorized", connections={"crm": url})
        assert operator.run("authorized", url, timeout=PATIENCE) == "Bearer [secret]"
        server.shutdown()
    assert operator.get_secret_key()["state"] == "single"
