#!/usr/bin/env python3
"""Times the SQL functions against those of release 0.1.0, and prints a Markdown table.

Usage: scripts/with-servers.sh [--mysql] benches/sql-functions.py

Each figure is the fastest of ROUNDS passes over a table of random IDs, by the server's clock, and
includes the scan. The two versions take turns, so that a noisy minute slows them both.
"""

import os
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = {"released": ROOT / "tests/tests/sql/released", "current": ROOT / "ulid-cli/sql"}
ROUNDS = 100


def run(client, sql):
    return subprocess.run(client, input=sql, text=True, stdout=subprocess.PIPE, check=True).stdout


class Postgres:
    script = "postgres.sql"
    rows = 1000
    calls = {"to text": "typed_ulid_from_uuid(id, 'ord')", "to key": "typed_ulid_to_uuid(id_text, 'ord')"}
    version = "SELECT 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1)"
    table = f"""CREATE TABLE ids AS SELECT id, typed_ulid_from_uuid(id, 'ord') AS id_text
                FROM (SELECT md5(n::text)::uuid AS id FROM generate_series(1, {rows}) n) AS random"""

    def __init__(self, url):
        self.url = urlsplit(url)

    def client(self, database=None):
        url = self.url._replace(path=f"/{database}") if database else self.url
        return ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", url.geturl()]

    def microseconds(self, call):
        # A subquery is evaluated before the clock that is added to it.
        return f"""SELECT (SELECT count({call}) * 0 FROM ids)
                   + extract(epoch FROM clock_timestamp() - statement_timestamp()) * 1000000;"""


class Mysql:
    script = "mysql.sql"
    rows = 200
    calls = {"to text": "typed_ulid_from_bin(id, 'ord')", "to key": "typed_ulid_to_bin(id_text, 'ord')"}
    version = "SELECT CONCAT(IF(VERSION() LIKE '%MariaDB%', 'MariaDB ', 'MySQL '), SUBSTRING_INDEX(VERSION(), '-', 1))"
    table = f"""CREATE TABLE ids (id BINARY(16) PRIMARY KEY, id_text VARCHAR(90));
                INSERT INTO ids (id) VALUES {", ".join(f"(UNHEX(MD5({n})))" for n in range(rows))};
                UPDATE ids SET id_text = typed_ulid_from_bin(id, 'ord')"""

    def __init__(self, url):
        self.url = urlsplit(url)

    def client(self, database="mysql"):
        url = self.url
        socket = parse_qs(url.query).get("socket")
        address = [f"--socket={socket[0]}"] if socket else [f"--host={url.hostname}", f"--port={url.port or 3306}"]
        password = [f"--password={unquote(url.password)}"] if url.password else []
        return ["mariadb", "--no-defaults", "-N", "--default-character-set=utf8mb4",
                f"--user={url.username}", *password, *address, database]

    def microseconds(self, call):
        return f"""SET @start = NOW(6); SELECT COUNT({call}) INTO @count FROM ids;
                   SELECT TIMESTAMPDIFF(MICROSECOND, @start, NOW(6));"""


def fastest(server, databases, call):
    """Microseconds a row for each database. Each connection's first pass also compiles the function."""
    times = {database: [] for database in databases}
    for _ in range(ROUNDS // 4):
        for database in databases:
            times[database] += map(float, run(server.client(database), server.microseconds(call) * 4).split())
    return [min(times[database]) / server.rows for database in databases]


def compare(server):
    name = run(server.client(), server.version).strip()
    databases = []
    try:
        for version, folder in SCRIPTS.items():
            database = f"typed_ulid_bench_{os.getpid()}_{version}"
            run(server.client(), f"CREATE DATABASE {database}")
            databases.append(database)
            run(server.client(database), (folder / server.script).read_text() + server.table)
        for work, call in server.calls.items():
            released, current = fastest(server, databases, call)
            print(f"| {name} | {work} | {released:.1f} | {current:.1f} | {current / released:.2f} |", flush=True)
    finally:
        for database in databases:
            run(server.client(), f"DROP DATABASE {database}")


if __name__ == "__main__":
    print("| Server | Work | 0.1.0, µs a row | Now, µs a row | Ratio |\n|---|---|--:|--:|--:|")
    compare(Postgres(os.environ["TYPED_ULID_POSTGRES_URL"]))
    for url in dict.fromkeys(os.environ[f"TYPED_ULID_{name}_URL"] for name in ("MARIADB", "MYSQL")):
        compare(Mysql(url))
