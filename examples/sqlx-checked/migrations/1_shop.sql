CREATE DOMAIN customer_id AS uuid;
CREATE DOMAIN order_id AS uuid;

CREATE TABLE customers (id customer_id PRIMARY KEY);

CREATE TABLE orders (
    id order_id PRIMARY KEY,
    customer_id customer_id NOT NULL REFERENCES customers
);
