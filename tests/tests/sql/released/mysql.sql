-- typed-ulid's functions for MySQL 8 and MariaDB, to pipe into their command-line clients.
-- A prefix is given without its `_`; '' stands for none. Text is Crockford's base32.
-- Arguments are blobs, so that none is cut short or compared without regard to case.

DELIMITER //

DROP FUNCTION IF EXISTS typed_ulid_to_bin //
DROP FUNCTION IF EXISTS typed_ulid_from_bin //
DROP FUNCTION IF EXISTS typed_ulid_time //

-- typed_ulid_to_bin('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', 'ord')
CREATE FUNCTION typed_ulid_to_bin(id LONGBLOB, prefix LONGBLOB) RETURNS BINARY(16)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE head LONGBLOB DEFAULT IF(LENGTH(prefix) = 0, '', CONCAT(prefix, '_'));
    DECLARE suffix LONGBLOB DEFAULT SUBSTRING(id, LENGTH(head) + 1);
    DECLARE digits VARBINARY(64) DEFAULT '0123456789ABCDEFGHJKMNPQRSTVWXYZ0123456789abcdefghjkmnpqrstvwxyz';
    DECLARE place, digit INT DEFAULT 1;
    DECLARE high, low BIGINT UNSIGNED DEFAULT 0;
    DECLARE message TEXT;
    IF id IS NULL OR prefix IS NULL THEN
        RETURN NULL;
    ELSEIF RIGHT(prefix, 1) = '_' THEN
        SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = 'invalid prefix: give it without its last `_`';
    ELSEIF LEFT(id, LENGTH(head)) <> head OR LOCATE('_', suffix) > 0 THEN
        SET message = IF(LENGTH(prefix) = 0, 'invalid ID: expected no prefix',
                         CONCAT('invalid ID: expected prefix `', LEFT(head, 64), '`'));
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = message;
    END IF;
    WHILE place <= 26 DO
        SET digit = LOCATE(SUBSTRING(suffix, place, 1), digits) - 1;
        IF digit < 0 OR LENGTH(suffix) <> 26 THEN
            SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 26 Crockford characters';
        ELSEIF high >> 59 > 0 THEN
            SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: the value needs more than 128 bits';
        END IF;
        SET high = high << 5 | low >> 59, low = low << 5 | digit % 32, place = place + 1;
    END WHILE;
    RETURN UNHEX(CONCAT(LPAD(HEX(high), 16, '0'), LPAD(HEX(low), 16, '0')));
END //

-- typed_ulid_from_bin(id, 'ord'). For a lower-case format, put LOWER() around it.
CREATE FUNCTION typed_ulid_from_bin(id LONGBLOB, prefix LONGBLOB) RETURNS VARCHAR(90) CHARACTER SET ascii
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE suffix VARCHAR(26) CHARACTER SET ascii DEFAULT '';
    DECLARE high, low BIGINT UNSIGNED;
    IF id IS NULL OR prefix IS NULL THEN
        RETURN NULL;
    ELSEIF LENGTH(id) <> 16 THEN
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 16 bytes';
    ELSEIF CONCAT(CONVERT(prefix USING latin1), '.') COLLATE latin1_bin
            NOT REGEXP '^([a-z]([a-z0-9_]{0,61}[a-z0-9])?)?[.]$' THEN
        SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = 'invalid prefix: expected one like `ord`';
    END IF;
    SET high = CONV(HEX(LEFT(id, 8)), 16, 10), low = CONV(HEX(RIGHT(id, 8)), 16, 10);
    WHILE LENGTH(suffix) < 26 DO
        SET suffix = CONCAT(SUBSTRING('0123456789ABCDEFGHJKMNPQRSTVWXYZ', (low & 31) + 1, 1), suffix),
            low = low >> 5 | high << 59, high = high >> 5;
    END WHILE;
    RETURN IF(LENGTH(prefix) = 0, suffix, CONCAT(CONVERT(prefix USING ascii), '_', suffix));
END //

-- When the ID was made, in UTC.
CREATE FUNCTION typed_ulid_time(id LONGBLOB) RETURNS DATETIME(3)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE unix_ms BIGINT DEFAULT CONV(HEX(LEFT(id, 6)), 16, 10);
    IF LENGTH(id) <> 16 THEN
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 16 bytes';
    ELSEIF unix_ms > 253402300799999 THEN
        SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'the time is past the year 9999, where DATETIME ends';
    END IF;
    RETURN TIMESTAMP '1970-01-01 00:00:00.000' + INTERVAL unix_ms * 1000 MICROSECOND;
END //

DELIMITER ;
