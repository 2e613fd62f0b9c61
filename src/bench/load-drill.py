#!/usr/bin/env python3
"""Keeps the workers busy with uploads, and reports the catalog's latency under wrk, and the server's memory."""
import argparse, os, subprocess, tempfile, threading, time
from instance import CATALOG, COMMAND, ROOT, Instance, simulated_star

WAITING_JOBS = 20
READER = ROOT / "src/bench/catalog-reader.lua"


def keep_busy(server, more):
    """Uploads whenever the queue runs low, for as long as more(uploads so far) holds."""
    body, uploads = simulated_star(), 0
    while more(uploads):
        if server.metric("earthshade_jobs_unfinished") > WAITING_JOBS:
            time.sleep(0.1)
            continue
        for _ in range(WAITING_JOBS):
            server.call("/api/analyses", body)
        uploads += WAITING_JOBS


def readers(server, options):
    stop = threading.Event()
    uploader = threading.Thread(target=keep_busy, args=(server, lambda _: not stop.is_set()))
    uploader.start()
    try:
        for state in ("just started", "warm"):
            before = server.metric("earthshade_jobs_seconds_count")
            subprocess.run(["wrk", "--threads=1", f"--connections={options.readers}", "--latency", "--timeout=30s",
                            f"--duration={options.seconds}s", "--header=Accept-Encoding: gzip", f"--script={READER}",
                            server.url], check=True)
            ended = server.metric("earthshade_jobs_seconds_count") - before
            print(f"The server was {state}, and ended {ended:.0f} jobs meanwhile.\n", flush=True)
    finally:
        stop.set()
        uploader.join()


def memory(server, options):
    reported = set()

    def report(uploads):
        if uploads % (options.uploads // 10) < WAITING_JOBS and uploads not in reported:
            reported.add(uploads)
            print(f"{uploads:5} uploads: {server.resident_mb():4.0f} MB resident,",
                  f"{server.metric('jvm_memory_used_bytes.*[Oo]ld') / 2**20:4.0f} MB in the old generation,",
                  f"{len(os.listdir(f'/proc/{server.process.pid}/fd'))} open files,",
                  f"{server.metric('jvm_threads_live_threads'):.0f} threads", flush=True)
        return uploads < options.uploads

    keep_busy(server, report)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drill", choices=("readers", "memory"))
    parser.add_argument("--readers", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--uploads", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Instance(folder) as server:
        subprocess.run([COMMAND, "catalog", "import", CATALOG, "--data-dir", folder], check=True, capture_output=True)
        server.start()
        (readers if options.drill == "readers" else memory)(server, options)
