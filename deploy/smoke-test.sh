#!/usr/bin/env bash
# smoke-test.sh URL: checks that a running server renders its pages, scores a planet and finds a simulated one.
set -euo pipefail
site=${1:?Give the address of the server, such as http://127.0.0.1:8080}
ask() { curl --fail-with-body --silent --show-error --max-time 60 "${@:2}" "$site$1"; }
expect() { grep -qE "$1" <<<"$2" || { echo "Expected $1 in: ${2:0:1000}" >&2 && exit 1; }; }

# Twenty days of faint noise, with a dip every 3.21 days.
curve() {
  LC_ALL=C awk 'BEGIN {
    srand(1); print "bjd_tdb,flux"
    for (i = 0; i < 2880; i++) {
      t = i / 144; x = (t % 3.21 - 1.5) / 0.06; dip = x * x < 1 ? 0.002 * (1 - x ^ 6) : 0
      printf "%.5f,%.6f\n", 2459000 + t, 1 - dip + 0.0004 * (rand() + rand() + rand() - 1.5)
    }
  }'
}

for _ in {1..120}; do
  if ask /q/health/ready &>/dev/null; then break; fi
  sleep 1
done
for page in /q/health/ready / /score /catalog /league /q/metrics /q/openapi; do ask $page >/dev/null; done
expect '"earthLeague":true' "$(ask /api/habitability -H 'Content-Type: application/json' \
  -d '{"radius": 1, "mass": 1, "flux": 1, "surfaceTemperature": 288, "starTeff": 5772}')"

owner="Authorization: Bearer $(od -An -N16 -tx1 /dev/urandom | tr -d ' ')"
reply=$(curve | ask /api/analyses -H "$owner" -F 'files=@-;filename=simulated.csv') || true
expect '"id":"' "$reply"
id=$(sed -E 's/.*"id":"([0-9a-f]{32})".*/\1/' <<<"$reply")
for _ in {1..120}; do
  reply=$(ask "/api/analyses/$id")
  [[ $reply =~ \"status\":\"(queued|running)\" ]] || break
  sleep 1
done
expect '"candidates":\[\{"periodDays":3\.2(09|1)[^[]*"verdict":"planet-candidate"' "$reply"
ask "/analyses/$id" >/dev/null
ask "/api/analyses/$id" -H "$owner" -X DELETE >/dev/null
echo "$site serves, scores and searches."
