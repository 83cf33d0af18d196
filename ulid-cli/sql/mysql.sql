-- typed-ulid's functions for MySQL 8 and MariaDB.
-- A prefix is given without its `_`, but with a `-` or `:`; '' stands for none. Text is Crockford's base32.
-- In MariaDB's EMPTY_STRING_IS_NULL mode, write X'' for ''.
-- A NULL argument gives NULL. A prefix that ends in `_` is an error, even in the `try` function.
-- Arguments are blobs, so that none is cut short or compared without regard to case.
--
-- Installing needs CREATE ROUTINE and ALTER ROUTINE. While the binary log is on, it also needs SUPER or
-- log_bin_trust_function_creators, or it stops with error 1419 and changes nothing. On MySQL, replacing
-- functions that root installed needs SYSTEM_USER.
--
-- MariaDB replaces each function, which keeps its grants. MySQL cannot, and drops it first. Only MySQL
-- runs the comments marked !80000, and only MariaDB those marked M!, so a client must not strip them:
-- give MySQL's client --comments when the server is MariaDB. `DO 0` keeps a statement from being empty.
--
-- CONV does the arithmetic, on groups of 2, 12 and 12 characters that each fit in 64 bits. Its base
-- 32 runs from 0 to V with no gaps, so REPLACE maps the letters to and from Crockford's.

-- A function keeps the sql_mode that it was created under, whatever its caller's is.
SET @typed_ulid_sql_mode = @@SESSION.sql_mode;
SET SESSION sql_mode = 'STRICT_ALL_TABLES';

-- An account that may drop functions but not create them stops here, before it has dropped any.
DROP FUNCTION IF EXISTS typed_ulid_install_check;
CREATE FUNCTION typed_ulid_install_check() RETURNS INT DETERMINISTIC NO SQL RETURN 1;
DROP FUNCTION typed_ulid_install_check;

DELIMITER //

-- typed_ulid_to_bin('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', 'ord')
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_to_bin */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_to_bin(id LONGBLOB, prefix LONGBLOB) RETURNS BINARY(16)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    IF id = CONCAT(prefix, IF(RIGHT(prefix, 1) IN ('', '-', ':'), '', '_'), RIGHT(id, 26)) AND RIGHT(prefix, 1) <> '_'
            AND CONVERT(RIGHT(id, 26) USING latin1) COLLATE latin1_bin
                REGEXP '[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}' THEN BEGIN
        DECLARE digits VARBINARY(26) DEFAULT
            REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
            REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
            CAST(UPPER(CONVERT(RIGHT(id, 26) USING latin1)) AS BINARY),
            'J', 'I'), 'K', 'J'), 'M', 'K'), 'N', 'L'), 'P', 'M'), 'Q', 'N'), 'R', 'O'),
            'S', 'P'), 'T', 'Q'), 'V', 'R'), 'W', 'S'), 'X', 'T'), 'Y', 'U'), 'Z', 'V');
        RETURN UNHEX(CONCAT(LPAD(CONV(LEFT(digits, 2), 32, 16), 2, '0'),
                            LPAD(CONV(SUBSTRING(digits, 3, 12), 32, 16), 15, '0'),
                            LPAD(CONV(RIGHT(digits, 12), 32, 16), 15, '0')));
    END; END IF;
    -- Only refused text gets this far, so a good ID does not pay for finding the cause.
    BEGIN
        DECLARE head LONGBLOB DEFAULT IF(RIGHT(prefix, 1) IN ('', '-', ':'), prefix, CONCAT(prefix, '_'));
        DECLARE suffix LONGBLOB DEFAULT SUBSTRING(id, LENGTH(head) + 1);
        DECLARE message TEXT DEFAULT 'invalid ID: expected 26 Crockford characters';
        IF id IS NULL OR prefix IS NULL THEN
            RETURN NULL;
        ELSEIF RIGHT(prefix, 1) = '_' THEN
            SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = 'invalid prefix: give it without its last `_`';
        ELSEIF LEFT(id, LENGTH(head)) <> head
                OR CONVERT(LEFT(suffix, 22) USING latin1) COLLATE latin1_bin REGEXP '^([A-Za-z][A-Za-z0-9]*)?_' THEN
            SET message = CASE
                WHEN LENGTH(prefix) = 0 THEN 'invalid ID: expected no prefix'
                -- With the arguments swapped, the prefix is an ID, which may be a secret.
                WHEN LENGTH(prefix) > 21 THEN 'invalid ID: expected the prefix in the second argument'
                ELSE CONCAT('invalid ID: expected prefix `', head, '`') END;
        ELSEIF LENGTH(suffix) = 26 AND CONVERT(suffix USING latin1) COLLATE latin1_bin
                REGEXP '[0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{26}' THEN
            SET message = 'invalid ID: the value needs more than 128 bits';
        END IF;
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = message;
    END;
END //

-- The same, with NULL for text that is no such ID.
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_try_to_bin */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_try_to_bin(id LONGBLOB, prefix LONGBLOB) RETURNS BINARY(16)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE EXIT HANDLER FOR SQLSTATE '22018' RETURN NULL;
    RETURN typed_ulid_to_bin(id, prefix);
END //

-- typed_ulid_from_bin(id, 'ord'). For a lower-case format, put LOWER() around it.
-- To keep a prefix's capitals too, write CONCAT('Dep_', LOWER(typed_ulid_from_bin(id, ''))).
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_from_bin */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_from_bin(id LONGBLOB, prefix LONGBLOB) RETURNS VARCHAR(90) CHARACTER SET ascii
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    IF LENGTH(id) = 16 AND LENGTH(prefix) - (RIGHT(prefix, 1) IN ('-', ':')) < 64
            AND CONVERT(prefix USING latin1) COLLATE latin1_bin
                NOT REGEXP '^[^A-Za-z]|[^A-Za-z0-9_:-]|[-:].|_[-:]?$' THEN
        RETURN CONCAT(prefix, IF(RIGHT(prefix, 1) IN ('', '-', ':'), '', '_'),
            REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
            REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
            CAST(CONCAT(LPAD(CONV(HEX(LEFT(id, 1)), 16, 32), 2, '0'),
                        LPAD(CONV(SUBSTRING(HEX(id), 3, 15), 16, 32), 12, '0'),
                        LPAD(CONV(RIGHT(HEX(id), 15), 16, 32), 12, '0')) AS BINARY),
            'V', 'Z'), 'U', 'Y'), 'T', 'X'), 'S', 'W'), 'R', 'V'), 'Q', 'T'), 'P', 'S'),
            'O', 'R'), 'N', 'Q'), 'M', 'P'), 'L', 'N'), 'K', 'M'), 'J', 'K'), 'I', 'J'));
    ELSEIF id IS NULL OR prefix IS NULL THEN
        RETURN NULL;
    ELSEIF LENGTH(id) <> 16 THEN
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 16 bytes';
    END IF;
    SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT = 'invalid prefix: expected one like `ord`';
END //

-- An ID's time is in UTC, but NOW() and TIMESTAMP columns follow the session's zone. So the last three functions are an
-- error where that zone would read their time otherwise than UTC does. Each tests that with a `probe`, which is the
-- nearest time from 1970-01-02 to 2038-01-01, because CONVERT_TZ can leave any other time unchanged. It also tests
-- a day in January and one in July, since a zone with summer time would shift a span that crosses the change.
-- None calls another, since a grant on one function would then not be enough to run it.

-- When a version 7 key was made, or the time of a range's bound, whose last 80 bits are all clear or all set.
-- Any other value is an error, since its first bits may be no time, and a NULL would not stop a DELETE.
-- A time after the year 9999 is an error too, here and in typed_ulid_raw_time.
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_time */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_time(id LONGBLOB) RETURNS DATETIME(3)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE unix_ms BIGINT DEFAULT CONV(HEX(LEFT(id, 6)), 16, 10);
    DECLARE probe DATETIME DEFAULT TIMESTAMP '1970-01-01 00:00:00' + INTERVAL LEAST(GREATEST(unix_ms DIV 1000, 86400), 2145916800) SECOND;
    IF LENGTH(id) <> 16 THEN
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 16 bytes';
    ELSEIF HEX(id) NOT REGEXP '^.{12}(7...[89AB]|0{20}|F{20})' OR HEX(id) IN (REPEAT('0', 32), REPEAT('F', 32)) THEN
        SIGNAL SQLSTATE '22023' SET MESSAGE_TEXT =
            'the key is no version 7 UUID, so it may hold no time; if every key is a ULID, call typed_ulid_raw_time';
    ELSEIF unix_ms > 253402300799999 THEN
        SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'the time is past the year 9999, where DATETIME ends';
    ELSEIF NOT (CONVERT_TZ(probe, @@SESSION.time_zone, '+00:00') <=> probe)
            OR UNIX_TIMESTAMP('2025-01-01') <> 1735689600 OR UNIX_TIMESTAMP('2025-07-01') <> 1751328000 THEN
        SIGNAL SQLSTATE '22009' SET MESSAGE_TEXT = 'the session''s time zone is not UTC; run SET time_zone = ''+00:00''';
    END IF;
    RETURN TIMESTAMP '1970-01-01 00:00:00.000' + INTERVAL unix_ms * 1000 MICROSECOND;
END //

-- The first 48 bits as a time, for a column that holds only ULIDs. It means nothing for a UUID of another version than 7.
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_raw_time */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_raw_time(id LONGBLOB) RETURNS DATETIME(3)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE unix_ms BIGINT DEFAULT CONV(HEX(LEFT(id, 6)), 16, 10);
    DECLARE probe DATETIME DEFAULT TIMESTAMP '1970-01-01 00:00:00' + INTERVAL LEAST(GREATEST(unix_ms DIV 1000, 86400), 2145916800) SECOND;
    IF LENGTH(id) <> 16 THEN
        SIGNAL SQLSTATE '22018' SET MESSAGE_TEXT = 'invalid ID: expected 16 bytes';
    ELSEIF unix_ms > 253402300799999 THEN
        SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'the time is past the year 9999, where DATETIME ends';
    ELSEIF NOT (CONVERT_TZ(probe, @@SESSION.time_zone, '+00:00') <=> probe)
            OR UNIX_TIMESTAMP('2025-01-01') <> 1735689600 OR UNIX_TIMESTAMP('2025-07-01') <> 1751328000 THEN
        SIGNAL SQLSTATE '22009' SET MESSAGE_TEXT = 'the session''s time zone is not UTC; run SET time_zone = ''+00:00''';
    END IF;
    RETURN TIMESTAMP '1970-01-01 00:00:00.000' + INTERVAL unix_ms * 1000 MICROSECOND;
END //

-- The lowest ID of a time: WHERE id >= typed_ulid_min_at(NOW(3) - INTERVAL 1 HOUR)
/*!80000 DROP FUNCTION IF EXISTS typed_ulid_min_at */ /*M! DO 0 */ //
CREATE /*M! OR REPLACE */ FUNCTION typed_ulid_min_at(moment DATETIME(6)) RETURNS BINARY(16)
DETERMINISTIC NO SQL SQL SECURITY INVOKER
BEGIN
    DECLARE probe DATETIME(6) DEFAULT LEAST(GREATEST(moment, TIMESTAMP '1970-01-02 00:00:00'), TIMESTAMP '2038-01-01 00:00:00');
    -- A lax sql_mode in the caller turns a bad date into one with zeros, which must not pass as NULL.
    IF moment < TIMESTAMP '1970-01-01 00:00:00' OR MONTH(moment) = 0 OR DAY(moment) = 0 THEN
        SIGNAL SQLSTATE '22008' SET MESSAGE_TEXT = 'the time is outside the years 1970 to 10889 that an ID holds';
    ELSEIF NOT (CONVERT_TZ(probe, @@SESSION.time_zone, '+00:00') <=> probe)
            OR UNIX_TIMESTAMP('2025-01-01') <> 1735689600 OR UNIX_TIMESTAMP('2025-07-01') <> 1751328000 THEN
        SIGNAL SQLSTATE '22009' SET MESSAGE_TEXT = 'the session''s time zone is not UTC; run SET time_zone = ''+00:00''';
    END IF;
    RETURN UNHEX(RPAD(LPAD(HEX(
        TIMESTAMPDIFF(MICROSECOND, TIMESTAMP '1970-01-01 00:00:00', moment) DIV 1000), 12, '0'), 32, '0'));
END //

DELIMITER ;

SET SESSION sql_mode = @typed_ulid_sql_mode;
