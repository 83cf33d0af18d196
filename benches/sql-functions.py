#!/usr/bin/env python3
"""Times the SQL functions against those of release 0.1.0, and prints a Markdown table.

Usage: scripts/with-servers.sh [--mysql] benches/sql-functions.py

A pass converts a table of random IDs in one statement, and is timed by the server, scan included.
The two versions take turns on one connection, so that noise slows them both. A time is the median
of ROUNDS passes, and a ratio is the median of the ratios of neighbouring passes.
"""

import os
import subprocess
from pathlib import Path
from statistics import median
from urllib.parse import parse_qs, unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = {"released": ROOT / "tests/golden/sql-47ddeda", "current": ROOT / "ulid-cli/sql"}
ROUNDS = 100


def run(client, sql):
    return subprocess.run(client, input=sql, text=True, stdout=subprocess.PIPE, check=True).stdout


class Postgres:
    script = "postgres.sql"
    use = "SET search_path = {};"
    drop = "SET client_min_messages = warning; DROP SCHEMA {} CASCADE"
    rows = 1000
    calls = {"to text": "typed_ulid_from_uuid(id, 'ord')", "to key": "typed_ulid_to_uuid(id_text, 'ord')"}
    version = "SELECT 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1)"
    table = f"""CREATE TABLE ids AS SELECT id, typed_ulid_from_uuid(id, 'ord') AS id_text
                FROM (SELECT md5(n::text)::uuid AS id FROM generate_series(1, {rows}) n) AS random"""

    def __init__(self, url):
        self.client = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", url]

    def microseconds(self, call):
        # A subquery is evaluated before the clock that is added to it.
        return f"""SELECT (SELECT count({call}) * 0 FROM ids)
                   + extract(epoch FROM clock_timestamp() - statement_timestamp()) * 1000000;"""


class Mysql:
    script = "mysql.sql"
    use = "USE {};\n"
    drop = "DROP SCHEMA {}"
    rows = 200
    calls = {"to text": "typed_ulid_from_bin(id, 'ord')", "to key": "typed_ulid_to_bin(id_text, 'ord')"}
    version = "SELECT CONCAT(IF(VERSION() LIKE '%MariaDB%', 'MariaDB ', 'MySQL '), SUBSTRING_INDEX(VERSION(), '-', 1))"
    table = f"""CREATE TABLE ids (id BINARY(16) PRIMARY KEY, id_text VARCHAR(90));
                INSERT INTO ids (id) VALUES {", ".join(f"(UNHEX(MD5({n})))" for n in range(rows))};
                UPDATE ids SET id_text = typed_ulid_from_bin(id, 'ord')"""

    def __init__(self, url):
        url = urlsplit(url)
        socket = parse_qs(url.query).get("socket")
        address = [f"--socket={socket[0]}"] if socket else [f"--host={url.hostname}", f"--port={url.port or 3306}"]
        password = [f"--password={unquote(url.password)}"] if url.password else []
        self.client = ["mariadb", "--no-defaults", "-N", "--default-character-set=utf8mb4",
                       f"--user={url.username}", *password, *address]

    def microseconds(self, call):
        return f"""SET @start = NOW(6); SELECT COUNT({call}) INTO @count FROM ids;
                   SELECT TIMESTAMPDIFF(MICROSECOND, @start, NOW(6));"""


def measure(server, schemas, call):
    """Microseconds a row for the released and the current function, and their ratio."""
    turns = "".join(f"{server.use.format(schema)}{server.microseconds(call)}\n" for schema in schemas)
    times = [float(time) / server.rows for time in run(server.client, turns * ROUNDS).split()]
    released, current = times[0::2], times[1::2]
    return median(released), median(current), median(new / old for old, new in zip(released, current))


def compare(server):
    name = run(server.client, server.version).strip()
    schemas = []
    try:
        for version, folder in SCRIPTS.items():
            schema = f"typed_ulid_bench_{os.getpid()}_{version}"
            run(server.client, f"CREATE SCHEMA {schema}")
            schemas.append(schema)
            run(server.client, server.use.format(schema) + (folder / server.script).read_text() + server.table)
        for work, call in server.calls.items():
            released, current, ratio = measure(server, schemas, call)
            print(f"| {name} | {work} | {released:.1f} | {current:.1f} | {ratio:.2f} |", flush=True)
    finally:
        for schema in schemas:
            run(server.client, server.drop.format(schema))


if __name__ == "__main__":
    print("| Server | Work | 0.1.0, µs a row | Now, µs a row | Ratio |\n|---|---|--:|--:|--:|")
    compare(Postgres(os.environ["TYPED_ULID_POSTGRES_URL"]))
    for url in dict.fromkeys(os.environ[f"TYPED_ULID_{name}_URL"] for name in ("MARIADB", "MYSQL")):
        compare(Mysql(url))
