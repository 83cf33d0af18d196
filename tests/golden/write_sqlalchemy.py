"""Wrote sqlalchemy.sqlite: `pip install sqlalchemy`, then run this in its folder."""

from uuid import UUID

from sqlalchemy import Column, Integer, MetaData, Table, Uuid, create_engine

KEYS = [
    "01773869-99dd-7b7a-996c-0e4b151b7605",
    "f47ac10b-58cc-4372-a567-0e02b2c3d479",
    # Digits alone, which SQLite would turn into a number in a column without text affinity.
    "12345678-1234-4234-8234-123456789012",
]

orders = Table("orders", MetaData(), Column("id", Uuid, primary_key=True), Column("number", Integer))
with create_engine("sqlite:///sqlalchemy.sqlite").begin() as db:
    db.exec_driver_sql("PRAGMA page_size = 512")
    orders.create(db)
    db.execute(orders.insert(), [{"id": UUID(key), "number": n} for n, key in enumerate(KEYS)])
