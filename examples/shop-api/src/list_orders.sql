SELECT id, customer_id FROM orders
WHERE id >= ?1 AND id < ?2 AND id IS NOT ?3 AND (?5 IS NULL OR customer_id = ?5)
ORDER BY id LIMIT ?4
