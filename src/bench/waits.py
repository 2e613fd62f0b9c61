#!/usr/bin/env python3
"""Times what a user waits for, through the command line and through HTTP, on the public data."""
import itertools, os, pathlib, statistics, subprocess, sys, tempfile, time
from instance import CATALOG, COMMAND, DATA, UNFINISHED, Instance, multipart

SECTOR = DATA / "lightcurves/tess/tic-261136679_pi-mensae"
KEPLER_22 = DATA / "lightcurves/kepler/kic-10593626_kepler-22"
KEPLER_90 = DATA / "lightcurves/kepler/kic-11442793_kepler-90"
PLANET = b'{"radius": 1.1, "radiusError": 0.1, "flux": 0.7, "starTeff": 3050}'
WARM_UP_SECONDS = 10


def report(name, work, runs=3, unit_ms=False):
    seconds, notes = [], []
    for _ in range(runs):
        start = time.perf_counter()
        notes.append(work())
        seconds.append(time.perf_counter() - start)
    median = statistics.median(seconds)
    memory = f"{max(notes):6.0f} MB" if isinstance(notes[0], float) else ""
    print(f"{name:58}", f"{1000 * median:7.1f} ms" if unit_ms else f"{median:7.2f} s ", memory, flush=True)


def command(*arguments):
    """Returns the peak resident memory in MB."""
    process = subprocess.Popen([COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"This failed: {arguments}")
    return usage.ru_maxrss / 1024


def planets(rows):
    lines = (f"P{i},{0.5 + i % 997 / 300},{0.1 + i % 991 / 200},{2700 + i % 4001}" for i in range(rows))
    return "\n".join(["name,radius,flux,star_teff", *lines]).encode()


def commands(folder):
    command("--version")
    command("catalog", "--help")
    report("search, one TESS sector", lambda: command("search", SECTOR), runs=5)
    report("search, Kepler-22", lambda: command("search", KEPLER_22))
    report("search, Kepler-90", lambda: command("search", KEPLER_90))
    report("score, one planet", lambda: command("score", "--radius=1.1", "--flux=0.7", "--star-teff=3050"))
    table = folder / "planets.csv"
    table.write_bytes(planets(100_000))
    report("score --json, 100,000 rows", lambda: command("score", "--json", table))
    report("simulate, 100 pairs", lambda: command("simulate", "--pairs=100", tempfile.mkdtemp(dir=folder)))
    report("catalog import, the confirmed planets", lambda: command("catalog", "import", CATALOG, "--data-dir", folder))


def survey(folder):
    stars = folder / "stars.txt"
    stars.write_text("\n".join(map(str, itertools.islice(itertools.cycle(sorted(SECTOR.parent.iterdir())), 1120))))
    for threads in (1, 2):
        report(f"search --each --threads {threads}, 1,120 TESS stars",
               lambda: command("search", f"--list={stars}", "--json", f"--threads={threads}"), runs=1)


def wait_for(server, path, member=None):
    while (status := (lambda found: found[member] if member else found)(server.call(path))["status"]) in UNFINISHED:
        time.sleep(0.02)
    if status != "done":
        raise SystemExit(f"{path} is {status}")


def upload(server, star):
    files = {file.name: file.read_bytes() for file in star.iterdir()}
    path = "/analyses/" + server.call("/api/analyses", multipart(files))["id"]
    wait_for(server, "/api" + path)
    server.fetch(path)
    return path


def study(server, path, name, member):
    server.fetch(f"/api{path}/{name}", b"", "application/x-www-form-urlencoded")
    wait_for(server, "/api" + path, member)


def site(folder):
    command("catalog", "import", CATALOG, "--data-dir", folder)
    with Instance(folder) as server:
        report("serve, until ready", lambda: (server.kill(), server.start(), server.resident_mb())[-1], runs=5)
        time.sleep(WARM_UP_SECONDS)
        report("first upload to result page, one TESS sector", lambda: upload(server, SECTOR), runs=1)
        report("later ones", lambda: upload(server, SECTOR), runs=5)
        report("the same for Kepler-22", lambda: upload(server, KEPLER_22))
        path = upload(server, SECTOR)
        report("sensitivity map, one TESS sector", lambda: study(server, path, "sensitivity", "sensitivity"), runs=1)
        report("false-alarm trials", lambda: study(server, path, "false-alarms", "falseAlarms"), runs=1)
        table = multipart({"planets.csv": planets(100_000)}, "table")
        report("POST /api/habitability/table, 100,000 rows", lambda: server.fetch("/api/habitability/table", table))
        report("POST /api/habitability", lambda: server.fetch("/api/habitability", PLANET, "application/json"), 100, True)
        plots = (f"/api{path}/plots/{plot}" for plot in ("raw", "periodogram", "fold?candidate=1", "transits?candidate=1"))
        for page in ("/", path, *plots, f"/api{path}/curve.csv", "/catalog", "/catalog?q=kepler&sort=esi", "/catalog/plot",
                     "/league", "/planets/trappist-1-e", "/api/planets?format=csv", "/community", "/performance"):
            report("GET " + page.replace(path, "/analyses/ID"), lambda: server.fetch(page), 30, True)
        print(f"The server now holds {server.resident_mb():.0f} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, site, survey)}
    if not set(sys.argv[1:]) <= parts.keys():
        raise SystemExit(f"{__doc__}\nName some of {', '.join(parts)}, or none for all.")
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](pathlib.Path(scratch))
