#!/usr/bin/env python3
"""Times the SQL functions beside the server's own conversions, and prints a Markdown table.

Usage: scripts/with-servers.sh [--mysql] benches/sql-functions.py [ROUNDS]

A pass converts a table of IDs in one statement, and is timed by the server, scan included. The calls
take turns on one connection. Noise only adds time, so each figure is the best of ROUNDS passes.
"""

import sys

from sql_client import database_with_functions, dialect, server_name, server_urls

ROUNDS: int = int(sys.argv[1]) if sys.argv[1:] else 100
ROWS: int = 1000

TABLE: dict[str, str] = {
    "postgres": f"""CREATE TABLE ids AS SELECT id, typed_ulid_from_uuid(id, 'ord') AS id_text, id::text AS plain
                    FROM (SELECT md5(n::text)::uuid AS id FROM generate_series(1, {ROWS}) n) AS hashed""",
    "mysql": f"""CREATE TABLE ids (id BINARY(16) PRIMARY KEY, id_text VARCHAR(90), plain CHAR(32));
                 INSERT INTO ids (id) VALUES {", ".join(f"(UNHEX(MD5({n})))" for n in range(ROWS))};
                 UPDATE ids SET id_text = typed_ulid_from_bin(id, 'ord'), plain = HEX(id)""",
}
CALLS: dict[str, list[str]] = {
    "postgres": ["typed_ulid_from_uuid(id, 'ord')", "id::text", "typed_ulid_to_uuid(id_text, 'ord')", "plain::uuid"],
    "mysql": ["typed_ulid_from_bin(id, 'ord')", "HEX(id)", "typed_ulid_to_bin(id_text, 'ord')", "UNHEX(plain)"],
}
# The microseconds of one pass.
PASS: dict[str, str] = {
    # A subquery is evaluated before the clock that is added to it.
    "postgres": """SELECT (SELECT count({}) * 0 FROM ids)
                   + extract(epoch FROM clock_timestamp() - statement_timestamp()) * 1000000;""",
    # COUNT need not evaluate a call that cannot be NULL, so the call goes inside an IF.
    "mysql": """SET @start = NOW(6); SELECT COUNT(IF(LENGTH({}), 1, NULL)) INTO @count FROM ids;
                SELECT TIMESTAMPDIFF(MICROSECOND, @start, NOW(6));""",
}


def microseconds_a_row(url: str) -> list[float]:
    kind: str = dialect(url)
    with database_with_functions(url) as run:
        run(TABLE[kind])
        turn: str = "".join(PASS[kind].format(call) for call in CALLS[kind])
        times: list[float] = [float(time) / ROWS for time in run(turn * ROUNDS)]
    count: int = len(CALLS[kind])
    return [min(times[call::count]) for call in range(count)]


if __name__ == "__main__":
    print("| Server | To text, µs | Built in | To key, µs | Built in |\n|---|--:|--:|--:|--:|")
    for server in server_urls():
        figures: str = " | ".join(f"{time:.2f}" for time in microseconds_a_row(server))
        print(f"| {server_name(server)} | {figures} |", flush=True)
