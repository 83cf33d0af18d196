-- No step changes these tables.

CREATE TABLE customers (id uuid PRIMARY KEY);

CREATE TABLE orders (
    id uuid PRIMARY KEY,
    customer_id uuid NOT NULL REFERENCES customers,
    receipt_token uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE events (payload jsonb NOT NULL);

-- A queue, whose messages are in postcard's binary format.
CREATE TABLE shipments (position bigserial PRIMARY KEY, message bytea NOT NULL);
