SELECT id, name FROM customers
WHERE id >= ?1 AND id < ?2 AND id IS NOT ?3
ORDER BY id LIMIT ?4
