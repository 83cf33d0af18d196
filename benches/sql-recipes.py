#!/usr/bin/env python3
"""Counts the rows that the manual's fills read on PostgreSQL, which does not depend on the machine's load.

Usage: scripts/with-servers.sh benches/sql-recipes.py [ROWS...]

Each table has ROWS rows, and no index on a referring column. One text key in a hundred is in the wrong form.
"""

import os
import re
import sys
import time
from typing import Iterator

from sql_client import ROOT, database_with_functions

MANUAL: str = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
# A name, and SQL to count; with no name, SQL that prepares for the next.
Steps = Iterator[tuple[str | None, str]]


def recipe(title: str) -> str:
    return re.search(f"```sql\n(-- (?:PostgreSQL: )?{title}.*?)```", MANUAL, re.DOTALL)[1]


def shop(key: str, value: str, rows: int) -> str:
    numbers: str = f"generate_series(1, {rows}) AS n"
    return f"""DROP TABLE IF EXISTS orders, customers;
        CREATE TABLE customers (id {key} PRIMARY KEY, created_at timestamptz);
        CREATE TABLE orders (id integer PRIMARY KEY, customer_id {key} REFERENCES customers);
        INSERT INTO customers SELECT {value}, '2021-01-25 07:19:40' FROM {numbers};
        INSERT INTO orders SELECT n, {value} FROM {numbers};"""


def steps(rows: int) -> Steps:
    add: str = recipe("add a column")
    text_key: str = "concat(CASE WHEN n % 100 = 0 THEN '' ELSE 'cus_' END, '01EWW6K6EX', lpad(concat(n), 16, '0'))"
    yield None, recipe("stop at a trigger") + shop("text", text_key, rows) + add
    yield "List text, and fill from it", recipe("list IDs in another form") + recipe("fill the column from text")

    yield None, shop("uuid", "md5(n::text)::uuid", rows) + """
        ALTER TABLE orders ALTER id TYPE uuid USING md5('order' || id)::uuid;
        CREATE TABLE events AS SELECT id::text AS subject, NULL::text AS subject_id FROM orders;"""
    yield "Several ID types", recipe("give each UUID")

    yield None, shop("integer", "n", rows) + add
    # The statements of the manual's Rust, with IDs that SQL can make.
    updates: str = "".join(
        f"UPDATE customers SET public_id = md5(id::text)::uuid WHERE public_id IS NULL AND id = {key};\n"
        for key in range(1, rows + 1))
    yield "Fill and index, with SQL in place of the Rust", f"""
        SELECT id, created_at FROM customers WHERE public_id IS NULL AND has_no_trigger('customers') ORDER BY 2, 1;
        BEGIN; {updates} COMMIT; {recipe("Index the IDs")}"""

    yield None, add.replace("customers ADD ", "orders ADD customer_")
    yield "Copy and check", "".join(recipe("copy the IDs").replace("1 AND 10000", f"{done + 1} AND {done + 10000}")
                                    for done in range(0, rows, 10000)) + recipe("List the orphans")


def count(rows: int) -> dict[str, int]:
    with database_with_functions(os.environ["TYPED_ULID_POSTGRES_URL"]) as run:
        def total() -> int:
            time.sleep(1)  # PostgreSQL adds a session's counts after it has closed.
            return int(run("SELECT tup_returned FROM pg_stat_database WHERE datname = current_database()")[0])

        counts: dict[str, int] = {}
        for name, sql in steps(rows):
            before: int = total()
            run(sql)
            if name:
                counts[name] = total() - before
        return counts


if __name__ == "__main__":
    sizes: list[int] = [int(size) for size in sys.argv[1:]] or [100_000, 1_000_000]
    results: list[dict[str, int]] = [count(size) for size in sizes]
    print("| Recipe |", *(f"{size:,} rows |" for size in sizes))
    for step in results[0]:
        print(f"| {step} |", *(f"{result[step] / 1e6:.2f} |" for result in results))
