-- No table has a `created_at`: the ID holds that time.

CREATE TABLE customers (
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE orders (
    id BLOB PRIMARY KEY,
    customer_id BLOB NOT NULL REFERENCES customers
) STRICT, WITHOUT ROWID;

CREATE TABLE line_items (
    id BLOB PRIMARY KEY,
    order_id BLOB NOT NULL REFERENCES orders,
    product TEXT NOT NULL,
    quantity INTEGER NOT NULL CHECK (quantity BETWEEN 1 AND 1000)
) STRICT, WITHOUT ROWID;

CREATE INDEX line_items_by_order ON line_items (order_id, id);
