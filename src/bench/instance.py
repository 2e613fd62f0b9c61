"""A real server on loopback, for the drills and timings beside this file.

It is the checkout's launcher, or the program that EARTHSHADE_COMMAND names, such as the native executable. It uses
embedded H2 in the given folder, or the PostgreSQL in EARTHSHADE_DATABASE_URL.
"""
import http.client, json, math, os, pathlib, random, re, secrets, socket, subprocess, time, urllib.request

ROOT = pathlib.Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("EARTHSHADE_COMMAND", ROOT / "earthshade")
DATA = pathlib.Path(os.environ.get("EARTHSHADE_DATA", ROOT / "../shared/data"))
CATALOG = DATA / "catalogs/nasa_pscomppars_2026-04-25.csv"
UNREACHABLE = (OSError, http.client.HTTPException)
UNFINISHED = ("queued", "running")
UPLOAD = "multipart/form-data; boundary=earthshade-cut"
OWNER = {"Authorization": "Bearer " + secrets.token_hex(16)}
NO_RATE_LIMITS = {"EARTHSHADE_SITE_READS_PER_MINUTE": "0", "EARTHSHADE_SITE_WRITES_PER_MINUTE": "0"}


def multipart(files, field="files"):
    head = '--earthshade-cut\r\nContent-Disposition: form-data; name="{}"; filename="{}"\r\n\r\n'
    parts = (head.format(field, name).encode() + content + b"\r\n" for name, content in files.items())
    return b"".join(parts) + b"--earthshade-cut--\r\n"


def simulated_star(days=21):
    times = (i / 144 for i in range(144 * days))
    rows = (f"{t:.5f},{random.gauss(1, 4e-4) - 2e-3 * (math.fmod(t, 3.21) < 0.1):.6f}" for t in times)
    return multipart({"star.csv": "\n".join(["time,flux", *rows]).encode()})


class Instance:
    def __init__(self, data):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = data
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def fetch(self, path, body=None, kind=UPLOAD):
        request = urllib.request.Request(self.url + path, body, OWNER | {"Content-Type": kind})
        with urllib.request.urlopen(request, timeout=120) as reply:
            return reply.read()

    def call(self, path, body=None, kind=UPLOAD):
        return json.loads(self.fetch(path, body, kind))

    def metric(self, pattern):
        """The sum of the Prometheus series that match."""
        return sum(map(float, re.findall(rf"^{pattern}.* (\S+)$", self.fetch("/q/metrics").decode(), re.M)))

    def resident_mb(self):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024

    def start(self):
        command = [COMMAND, "serve", "--port", str(self.port), "--data-dir", self.data]
        self.process = subprocess.Popen(command, env=os.environ | NO_RATE_LIMITS, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            try:
                return self.call("/q/health/ready")
            except UNREACHABLE:
                time.sleep(0.02)
        raise SystemExit("The server did not start.")

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
