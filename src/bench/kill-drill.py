#!/usr/bin/env python3
"""Kills servers during uploads and jobs, then checks that every accepted upload has its one result."""
import argparse, contextlib, random, subprocess, tempfile, threading, time
from instance import UNFINISHED, UNREACHABLE, Instance, simulated_star

RECOVERY_SECONDS = 60
MOST_KILLS_BY_ONE_JOB = 10


def keep_uploading(instances, accepted, stop):
    body = simulated_star()
    while not stop.is_set():
        try:
            accepted.append(random.choice(instances).call("/api/analyses", body)["id"])
            stop.wait(random.choice((0, 0, 0.4)))
        except UNREACHABLE:
            stop.wait(0.3)


def searches(instance):
    found = []
    while page := instance.call(f"/api/analyses?page={len(found) // 100 + 1}")[len(found) % 100:]:
        found += page
    return found


def finished(instance):
    with contextlib.suppress(*UNREACHABLE):
        return round(instance.metric('earthshade_jobs_seconds_count.*"done"'))


def all_ended(instance):
    with contextlib.suppress(*UNREACHABLE):
        return not any(search["status"] in UNFINISHED for search in searches(instance))


def drill(instances, options):
    accepted, stop = [], threading.Event()
    uploader = threading.Thread(target=keep_uploading, args=(instances, accepted, stop), daemon=True)
    uploader.start()
    for kill in range(1, options.kills + 1):
        enough, deadline = len(accepted) + options.uploads_between, time.monotonic() + RECOVERY_SECONDS
        victim = random.choice(instances)
        # Every second kill waits until results are being stored.
        while len(accepted) < enough or (kill % 2 == 0 and not finished(victim)):
            if time.monotonic() > deadline:
                raise SystemExit("Too little was accepted or finished in the minute after a restart.")
            time.sleep(random.uniform(0, 0.1))
        if options.restart_database:
            subprocess.run(options.restart_database, shell=True, check=True)
        else:
            shares = [finished(each) for each in instances]
            victim.kill()
            print(f"Kill {kill}; each instance had finished {shares} jobs since its start")
        if kill == options.kills:
            stop.set()
        restarted = time.monotonic()
        if not options.restart_database:
            victim.start()
    uploader.join()
    while not all_ended(victim):
        if time.monotonic() - restarted > RECOVERY_SECONDS:
            raise SystemExit("Some searches were still unfinished a minute after the last restart.")
        time.sleep(0.5)
    seconds = time.monotonic() - restarted
    done = [search["id"] for search in searches(victim) if search["status"] == "done"]
    wrong = [id for id in accepted if done.count(id) != 1]
    for id in set(accepted) - set(wrong):
        victim.call(f"/api/analyses/{id}/plots/periodogram")
    print(f"{options.kills} kills, {len(accepted)} uploads accepted, {len(wrong)} without exactly one result;",
          f"all ended {seconds:.0f} s after the last restart")
    return not wrong


def deadly_job(instance):
    """Stands in for a job that crashes the process, by killing the server whenever the job is searching."""
    path = "/api/analyses/" + instance.call("/api/analyses", simulated_star(days=1000))["id"]
    for kills in range(MOST_KILLS_BY_ONE_JOB):
        left, deadline = instance.call(path), time.monotonic() + RECOVERY_SECONDS
        # A killed try stays as it was left, so a new one shows as a change.
        while (search := instance.call(path))["status"] in UNFINISHED and time.monotonic() < deadline:
            if search != left:
                left = None
                if search.get("progress", 0) > 0.1:
                    break
            time.sleep(0.01)
        if search["status"] not in UNFINISHED:
            print(f"After {kills} kills the job is {search['status']}: {search.get('error')}")
            return search["status"] == "failed" and kills > 0
        instance.kill()
        instance.start()
    return False


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--instances", type=int, default=1)
    parser.add_argument("--uploads-between", type=int, default=8, help="accepted uploads before each kill")
    parser.add_argument("--restart-database", metavar="COMMAND", help="run this in place of each kill")
    parser.add_argument("--deadly-job", action="store_true", help="check instead that such a job is given up")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:
        servers = [running.enter_context(Instance(folder)) for _ in range(options.instances)]
        for server in servers:
            server.start()
        passed = deadly_job(servers[0]) if options.deadly_job else drill(servers, options)
    raise SystemExit(0 if passed else 1)
