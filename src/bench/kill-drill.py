#!/usr/bin/env python3
"""Kills the server during uploads and jobs, then checks that every accepted upload has its one result.

Uses embedded H2 in a temporary folder, or the PostgreSQL in EARTHSHADE_DATABASE_URL, which several instances can share.
"""
import argparse, http.client, json, math, os, pathlib, random, secrets, socket, subprocess, tempfile, threading, time
import urllib.request

LAUNCHER = pathlib.Path(__file__).resolve().parents[2] / "earthshade"
RECOVERY_SECONDS = 60
UNREACHABLE = (OSError, http.client.HTTPException)
OWNER = {"Authorization": "Bearer " + secrets.token_hex(16)}


def upload_body():
    rows = (f"{i / 144:.5f},{random.gauss(1, 4e-4) - 2e-3 * (math.fmod(i / 144, 3.21) < 0.1):.6f}" for i in range(3000))
    head = '--cut\r\nContent-Disposition: form-data; name="files"; filename="star.csv"\r\n\r\ntime,flux\n'
    return (head + "\n".join(rows) + "\r\n--cut--\r\n").encode()


class Instance:
    def __init__(self, data):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.data = data
        self.process = None

    def call(self, path, body=None):
        headers = OWNER | {"Content-Type": "multipart/form-data; boundary=cut"}
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}{path}", body, headers)
        return json.load(urllib.request.urlopen(request, timeout=60))

    def start(self):
        command = [LAUNCHER, "serve", "--port", str(self.port), "--data-dir", self.data]
        self.process = subprocess.Popen(command, env=os.environ | {"EARTHSHADE_SITE_READS_PER_MINUTE": "0"})
        while self.process.poll() is None:
            try:
                return self.call("/q/health/ready")
            except UNREACHABLE:
                time.sleep(0.3)
        raise SystemExit("The server did not start.")

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


def keep_uploading(instances, accepted, stop):
    body = upload_body()
    while not stop.is_set():
        try:
            accepted.append(random.choice(instances).call("/api/analyses", body)["id"])
        except UNREACHABLE:
            stop.wait(0.3)


def searches(instance):
    found = []
    while page := instance.call(f"/api/analyses?page={len(found) // 100 + 1}")[len(found) % 100:]:
        found += page
    return found


def drill(instances, kills, uploads_between):
    accepted, stop = [], threading.Event()
    threading.Thread(target=keep_uploading, args=(instances, accepted, stop), daemon=True).start()
    for kill in range(1, kills + 1):
        enough, deadline = len(accepted) + uploads_between, time.monotonic() + RECOVERY_SECONDS
        while len(accepted) < enough and time.monotonic() < deadline:
            time.sleep(random.uniform(0, 0.1))
        victim = random.choice(instances)
        victim.kill()
        if kill == kills:
            stop.set()
        restarted = time.monotonic()
        victim.start()
    while any(search["status"] in ("queued", "running") for search in searches(victim)):
        if time.monotonic() - restarted > RECOVERY_SECONDS:
            raise SystemExit("Some searches were still unfinished a minute after the last restart.")
        time.sleep(0.5)
    seconds = time.monotonic() - restarted
    done = [search["id"] for search in searches(victim) if search["status"] == "done"]
    wrong = [id for id in accepted if done.count(id) != 1]
    for id in set(accepted) - set(wrong):
        victim.call(f"/api/analyses/{id}/plots/periodogram")
    print(f"{kills} kills, {len(accepted)} uploads accepted, {len(wrong)} without exactly one result;",
          f"all ended {seconds:.0f} s after the last restart")
    return bool(accepted) and not wrong


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--instances", type=int, default=1)
    parser.add_argument("--uploads-between", type=int, default=8, help="accepted uploads before each kill")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        servers = [Instance(folder) for _ in range(options.instances)]
        try:
            for server in servers:
                server.start()
            raise SystemExit(0 if drill(servers, options.kills, options.uploads_between) else 1)
        finally:
            for server in servers:
                server.kill()
