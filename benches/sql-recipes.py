#!/usr/bin/env python3
"""Counts the rows that the manual's recipes read, which does not depend on the machine's load.

Usage: scripts/with-servers.sh [--mysql] benches/sql-recipes.py [ROWS...]

Each table has ROWS rows, and no index on a referring column where the server allows that. One text
key in a hundred is in the wrong form. SQLite counts the steps of its virtual machine instead.
"""

import re
import subprocess
import sys
import tempfile
import time
from typing import Callable, Iterator

from sql_client import ROOT, Run, database_with_functions, dialect, server_name, server_urls

MANUAL: str = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
TITLE: dict[str, str] = {"postgres": "PostgreSQL", "mysql": "MySQL, MariaDB", "sqlite": "SQLite"}
# A name, and SQL to count; with no name, SQL that prepares for the next.
Steps = Iterator[tuple[str | None, str]]


def recipe(title: str) -> str:
    return re.search(f"```sql\n(-- {title}.*?)```", MANUAL, re.DOTALL)[1]


def numbers(rows: int) -> str:
    return "CREATE TABLE numbers (n bigint); INSERT INTO numbers VALUES (1);" + "".join(
        f"INSERT INTO numbers SELECT n + {2**bit} FROM numbers WHERE n + {2**bit} <= {rows};" for bit in range(rows.bit_length()))


def shop(key: str, time_type: str, value: str) -> str:
    return f"""CREATE TABLE customers (id {key} PRIMARY KEY, created_at {time_type}, updated_at {time_type});
        CREATE TABLE orders (id integer PRIMARY KEY, customer_id {key}, updated_at {time_type},
                             FOREIGN KEY (customer_id) REFERENCES customers (id));
        INSERT INTO customers (id, created_at) SELECT {value}, '2021-01-25 07:19:40' FROM numbers ORDER BY n;
        INSERT INTO orders (id, customer_id) SELECT n, {value} FROM numbers ORDER BY n;"""


def steps(kind: str, rows: int) -> Steps:
    title: str = TITLE[kind]
    time_type: str = "timestamptz" if kind == "postgres" else "datetime"
    clear: str = "DROP TABLE orders; DROP TABLE customers;"
    add: str = "ALTER TABLE customers ADD public_id BLOB;" if kind == "sqlite" else recipe(f"{title}: add a column")
    yield None, numbers(rows)
    if kind != "sqlite":
        column: str = "text" if kind == "postgres" else "VARCHAR(100) CHARACTER SET ascii COLLATE ascii_bin"
        yield None, shop(column, time_type, "concat(CASE WHEN n % 100 = 0 THEN '' ELSE 'cus_' END, '01EWW6K6EX', lpad(concat(n), 16, '0'))") + add
        yield "List text, and fill from it", recipe(f"{title}: list IDs in another form") + recipe("Fill the column from text")
        if kind == "postgres":
            yield None, clear + shop("uuid", time_type, "md5(n::text)::uuid") + """
                ALTER TABLE orders ALTER id TYPE uuid USING md5('order' || id)::uuid;
                CREATE TABLE events AS SELECT id::text AS subject, NULL::text AS subject_id FROM orders;"""
            yield "Several ID types", recipe("PostgreSQL: give each UUID")
        yield None, clear

    yield None, shop("integer", time_type, "n") + add
    # The statements of the manual's Rust, with IDs that SQL can make.
    new_id: str = {"postgres": "md5(id::text)::uuid", "mysql": "UNHEX(MD5(id))", "sqlite": "randomblob(16)"}[kind]
    updates: str = "".join(
        f"UPDATE customers SET updated_at = updated_at, public_id = {new_id} WHERE public_id IS NULL AND id = {key};\n"
        for key in range(1, rows + 1))
    yield "Fill and index", f"""SELECT id, created_at FROM customers WHERE public_id IS NULL ORDER BY 2, 1;
        BEGIN; {updates} COMMIT; {recipe("Index the IDs")}"""
    yield None, add.replace("customers ADD ", "orders ADD customer_")
    copy: str = recipe(f"{title if kind == 'mysql' else 'PostgreSQL, SQLite'}: copy the IDs")
    yield "Copy and check", "".join(copy.replace("1 AND 10000", f"{done + 1} AND {done + 10000}")
                                    for done in range(0, rows, 10000)) + recipe("List the orphans")


def count(kind: str, rows: int, run: Run, reads: Callable[[str], int]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for name, sql in steps(kind, rows):
        if name:
            counts[name] = reads(sql)
        else:
            run(sql)
    return counts


def on_server(url: str, rows: int) -> dict[str, int]:
    query: str = {
        "postgres": "SELECT datname, tup_returned FROM pg_stat_database WHERE datname = current_database()",
        "mysql": "SHOW GLOBAL STATUS LIKE 'Handler_read%'",
    }[dialect(url)]
    with database_with_functions(url) as run:
        def total() -> int:
            time.sleep(1)  # PostgreSQL adds a session's counts after it has closed.
            return sum(int(line.split("\t")[1]) for line in run(query))

        def reads(sql: str) -> int:
            before: int = total()
            run(sql)
            return total() - before

        return count(dialect(url), rows, run, reads)


def on_sqlite(rows: int) -> dict[str, int]:
    with tempfile.NamedTemporaryFile() as file:
        def run(sql: str) -> list[str]:
            command: list[str] = ["sqlite3", "-bail", "-cmd", ".stats vmstep", file.name]
            return re.findall(r"VM-steps: (\d+)", subprocess.check_output(command, input=sql, text=True))

        return count("sqlite", rows, run, lambda sql: sum(map(int, run(sql))))


if __name__ == "__main__":
    sizes: list[int] = [int(size) for size in sys.argv[1:]] or [100_000, 1_000_000]
    print("| Server | Recipe |", *(f"{size:,} rows |" for size in sizes))
    for server in [*server_urls(), None]:
        results = [on_server(server, size) if server else on_sqlite(size) for size in sizes]
        for step in results[0]:
            print(f"| {server_name(server) if server else 'SQLite'} | {step} |", *(f"{result[step]:,} |" for result in results), flush=True)
