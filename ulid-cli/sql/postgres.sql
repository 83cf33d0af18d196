-- typed-ulid's functions for PostgreSQL 13 or newer. They need no extension.
-- A prefix is given without its `_`, but with a `-` or `:`; '' stands for none. Text is Crockford's base32.
-- A NULL argument gives NULL. A prefix that ends in `_` is an error, even in the `try` function.
--
-- They go into the first schema of the search_path. Running this again keeps the indexes, defaults
-- and grants that refer to them.
--
-- Each function fixes its search_path, so that an application's overloads cannot change a result.
-- That also keeps them from calling one another. Loops are written out, because a statement costs
-- far more than an operator.

-- typed_ulid_to_uuid('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', 'ord')
CREATE OR REPLACE FUNCTION typed_ulid_to_uuid(id text, prefix text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    codes bytea := convert_to(right(id, 26), 'SQL_ASCII');
    -- The value of each ASCII code up to `z`. An array would be unpacked on every call.
    digit CONSTANT bytea := decode(repeat('00', 48) || '00 01 02 03 04 05 06 07 08 09 00 00 00 00 00 00 00
        0a 0b 0c 0d 0e 0f 10 11 00 12 13 00 14 15 00 16 17 18 19 1a 00 1b 1c 1d 1e 1f 00 00 00 00 00 00
        0a 0b 0c 0d 0e 0f 10 11 00 12 13 00 14 15 00 16 17 18 19 1a 00 1b 1c 1d 1e 1f', 'hex');
BEGIN
    IF left(id, -26) COLLATE "C" = (CASE WHEN right(prefix, 1) IN ('', '-', ':') THEN prefix ELSE prefix || '_' END)
            AND right(prefix, 1) <> '_' AND length(codes) = 26 AND codes < '8'
            AND btrim(codes, '0123456789ABCDEFGHJKMNPQRSTVWXYZabcdefghjkmnpqrstvwxyz') = '' THEN
        -- `<<` and `|` have the same precedence, so each half reads from left to right.
        -- Character 13 gives one bit to the first half and four to the second.
        RETURN encode(int8send(
              get_byte(digit, get_byte(codes, 0))::bigint << 5 | get_byte(digit, get_byte(codes, 1)) << 5
            | get_byte(digit, get_byte(codes, 2)) << 5 | get_byte(digit, get_byte(codes, 3)) << 5
            | get_byte(digit, get_byte(codes, 4)) << 5 | get_byte(digit, get_byte(codes, 5)) << 5
            | get_byte(digit, get_byte(codes, 6)) << 5 | get_byte(digit, get_byte(codes, 7)) << 5
            | get_byte(digit, get_byte(codes, 8)) << 5 | get_byte(digit, get_byte(codes, 9)) << 5
            | get_byte(digit, get_byte(codes, 10)) << 5 | get_byte(digit, get_byte(codes, 11)) << 5
            | get_byte(digit, get_byte(codes, 12)) << 1 | (get_byte(digit, get_byte(codes, 13)) >> 4)
        ) || int8send(
              get_byte(digit, get_byte(codes, 13))::bigint << 5 | get_byte(digit, get_byte(codes, 14)) << 5
            | get_byte(digit, get_byte(codes, 15)) << 5 | get_byte(digit, get_byte(codes, 16)) << 5
            | get_byte(digit, get_byte(codes, 17)) << 5 | get_byte(digit, get_byte(codes, 18)) << 5
            | get_byte(digit, get_byte(codes, 19)) << 5 | get_byte(digit, get_byte(codes, 20)) << 5
            | get_byte(digit, get_byte(codes, 21)) << 5 | get_byte(digit, get_byte(codes, 22)) << 5
            | get_byte(digit, get_byte(codes, 23)) << 5 | get_byte(digit, get_byte(codes, 24)) << 5
            | get_byte(digit, get_byte(codes, 25))
        ), 'hex')::uuid;
    ELSIF right(prefix, 1) = '_' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'invalid prefix: give it without its last `_`';
    END IF;
    -- Only refused text gets this far, so a good ID does not pay for finding the cause.
    DECLARE
        head text := CASE WHEN right(prefix, 1) IN ('', '-', ':') THEN prefix ELSE prefix || '_' END;
        suffix text COLLATE "C" := substr(id, length(head) + 1);
    BEGIN
        RAISE invalid_text_representation USING MESSAGE = CASE
            WHEN NOT starts_with(id COLLATE "C", head) OR suffix ~ '^([A-Za-z][A-Za-z0-9]{0,20})?_' THEN CASE
                WHEN prefix = '' THEN 'invalid ID: expected no prefix'
                -- With the arguments swapped, the prefix is an ID, which may be a secret.
                WHEN length(prefix) > 21 THEN 'invalid ID: expected the prefix in the second argument'
                ELSE format('invalid ID: expected prefix `%s`', head) END
            WHEN suffix ~ '^[0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{26}$'
                THEN 'invalid ID: the value needs more than 128 bits'
            ELSE 'invalid ID: expected 26 Crockford characters' END;
    END;
END $$;

-- The same, with NULL for text that is no such ID. Catching the error would rule out parallel plans.
CREATE OR REPLACE FUNCTION typed_ulid_try_to_uuid(id text, prefix text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    codes bytea := convert_to(right(id, 26), 'SQL_ASCII');
    -- The value of each ASCII code up to `z`. An array would be unpacked on every call.
    digit CONSTANT bytea := decode(repeat('00', 48) || '00 01 02 03 04 05 06 07 08 09 00 00 00 00 00 00 00
        0a 0b 0c 0d 0e 0f 10 11 00 12 13 00 14 15 00 16 17 18 19 1a 00 1b 1c 1d 1e 1f 00 00 00 00 00 00
        0a 0b 0c 0d 0e 0f 10 11 00 12 13 00 14 15 00 16 17 18 19 1a 00 1b 1c 1d 1e 1f', 'hex');
BEGIN
    IF left(id, -26) COLLATE "C" = (CASE WHEN right(prefix, 1) IN ('', '-', ':') THEN prefix ELSE prefix || '_' END)
            AND right(prefix, 1) <> '_' AND length(codes) = 26 AND codes < '8'
            AND btrim(codes, '0123456789ABCDEFGHJKMNPQRSTVWXYZabcdefghjkmnpqrstvwxyz') = '' THEN
        -- `<<` and `|` have the same precedence, so each half reads from left to right.
        -- Character 13 gives one bit to the first half and four to the second.
        RETURN encode(int8send(
              get_byte(digit, get_byte(codes, 0))::bigint << 5 | get_byte(digit, get_byte(codes, 1)) << 5
            | get_byte(digit, get_byte(codes, 2)) << 5 | get_byte(digit, get_byte(codes, 3)) << 5
            | get_byte(digit, get_byte(codes, 4)) << 5 | get_byte(digit, get_byte(codes, 5)) << 5
            | get_byte(digit, get_byte(codes, 6)) << 5 | get_byte(digit, get_byte(codes, 7)) << 5
            | get_byte(digit, get_byte(codes, 8)) << 5 | get_byte(digit, get_byte(codes, 9)) << 5
            | get_byte(digit, get_byte(codes, 10)) << 5 | get_byte(digit, get_byte(codes, 11)) << 5
            | get_byte(digit, get_byte(codes, 12)) << 1 | (get_byte(digit, get_byte(codes, 13)) >> 4)
        ) || int8send(
              get_byte(digit, get_byte(codes, 13))::bigint << 5 | get_byte(digit, get_byte(codes, 14)) << 5
            | get_byte(digit, get_byte(codes, 15)) << 5 | get_byte(digit, get_byte(codes, 16)) << 5
            | get_byte(digit, get_byte(codes, 17)) << 5 | get_byte(digit, get_byte(codes, 18)) << 5
            | get_byte(digit, get_byte(codes, 19)) << 5 | get_byte(digit, get_byte(codes, 20)) << 5
            | get_byte(digit, get_byte(codes, 21)) << 5 | get_byte(digit, get_byte(codes, 22)) << 5
            | get_byte(digit, get_byte(codes, 23)) << 5 | get_byte(digit, get_byte(codes, 24)) << 5
            | get_byte(digit, get_byte(codes, 25))
        ), 'hex')::uuid;
    ELSIF right(prefix, 1) = '_' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'invalid prefix: give it without its last `_`';
    END IF;
    RETURN NULL;
END $$;

-- typed_ulid_from_uuid(id, 'ord'). For a lower-case format, put lower() around it.
-- To keep a prefix's capitals too, write 'Dep_' || lower(typed_ulid_from_uuid(id, '')).
CREATE OR REPLACE FUNCTION typed_ulid_from_uuid(id uuid, prefix text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    -- A `name` has subscripts from 0, and unlike an array is not unpacked on every call.
    digit CONSTANT name := '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
    bits bit(128) := ('x' || encode(uuid_send(id), 'hex'))::bit(128);
    top integer := bits::bit(8)::integer;
    mid bigint := (bits << 8)::bit(60)::bigint;
    low bigint := (bits << 68)::bit(60)::bigint;
BEGIN
    IF prefix COLLATE "C" ~ '^[^A-Za-z]|[^A-Za-z0-9_:-]|[-:].|_[-:]?$' OR length(rtrim(prefix, '-:')) > 63 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'invalid prefix: expected one like `ord`';
    END IF;
    RETURN concat(prefix, CASE WHEN right(prefix, 1) NOT IN ('', '-', ':') THEN '_' END,
        digit[top >> 5], digit[top & 31],
        digit[mid >> 55 & 31], digit[mid >> 50 & 31], digit[mid >> 45 & 31], digit[mid >> 40 & 31],
        digit[mid >> 35 & 31], digit[mid >> 30 & 31], digit[mid >> 25 & 31], digit[mid >> 20 & 31],
        digit[mid >> 15 & 31], digit[mid >> 10 & 31], digit[mid >> 5 & 31], digit[mid & 31],
        digit[low >> 55 & 31], digit[low >> 50 & 31], digit[low >> 45 & 31], digit[low >> 40 & 31],
        digit[low >> 35 & 31], digit[low >> 30 & 31], digit[low >> 25 & 31], digit[low >> 20 & 31],
        digit[low >> 15 & 31], digit[low >> 10 & 31], digit[low >> 5 & 31], digit[low & 31]);
END $$;

-- When a version 7 key was made, or the time of a range's bound, whose last 80 bits are all clear or all set.
-- Any other value is an error, since its first bits may be no time, and a NULL would not stop a DELETE.
CREATE OR REPLACE FUNCTION typed_ulid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    hex text COLLATE "C" := encode(uuid_send(id), 'hex');
    unix_ms bigint := ('x' || hex)::bit(48)::bigint;
BEGIN
    IF hex !~ '^.{12}(7...[89ab]|0{20}|f{20})' OR hex IN (repeat('0', 32), repeat('f', 32)) THEN
        RAISE invalid_parameter_value USING MESSAGE =
            'the key is no version 7 UUID, so it may hold no time; if every key is a ULID, call typed_ulid_raw_time';
    END IF;
    -- Seconds and milliseconds are apart because together they outgrow a float.
    RETURN to_timestamp(unix_ms / 1000) + unix_ms % 1000 * interval '1 millisecond';
END $$;

-- The first 48 bits as a time, for a column that holds only ULIDs. It means nothing for a UUID of another version than 7.
CREATE OR REPLACE FUNCTION typed_ulid_raw_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unix_ms bigint := ('x' || encode(uuid_send(id), 'hex'))::bit(48)::bigint;
BEGIN
    RETURN to_timestamp(unix_ms / 1000) + unix_ms % 1000 * interval '1 millisecond';
END $$;

-- The lowest ID of a time: WHERE id >= typed_ulid_min_at('2021-01-25Z')
-- A time before 1970 or after the year 10889 is an error, here and in typed_ulid_generate_at.
CREATE OR REPLACE FUNCTION typed_ulid_min_at(moment timestamptz) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unix_us bigint;
BEGIN
    IF moment NOT BETWEEN '1970-01-01 00:00Z' AND '10889-08-02 05:31:50.655999Z' THEN
        RAISE datetime_field_overflow USING MESSAGE = 'the time is outside the years 1970 to 10889 that an ID holds';
    END IF;
    -- The binary form counts microseconds from 2000. extract() would round before PostgreSQL 14.
    unix_us := ('x' || encode(timestamptz_send(moment), 'hex'))::bit(64)::bigint + 946684800000000;
    RETURN rpad(lpad(to_hex(unix_us / 1000), 12, '0'), 32, '0')::uuid;
END $$;

-- A new ID for a column default, which is a version 7 UUID. 12 bits hold the fraction of the
-- millisecond, and 62 are random, so the IDs of one microsecond come in random order.
CREATE OR REPLACE FUNCTION typed_ulid_generate() RETURNS uuid
LANGUAGE plpgsql VOLATILE PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unix_us bigint := extract(epoch FROM clock_timestamp()) * 1000000;
BEGIN
    RETURN (lpad(to_hex(unix_us / 1000), 12, '0')
        || '7' || lpad(to_hex(unix_us % 1000 * 4096 / 1000), 3, '0')
        || right(encode(uuid_send(gen_random_uuid()), 'hex'), 16))::uuid;
END $$;

-- The same for a given time, such as that of an old row: typed_ulid_generate_at(created_at)
CREATE OR REPLACE FUNCTION typed_ulid_generate_at(moment timestamptz) RETURNS uuid
LANGUAGE plpgsql VOLATILE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    unix_us bigint;
BEGIN
    IF moment NOT BETWEEN '1970-01-01 00:00Z' AND '10889-08-02 05:31:50.655999Z' THEN
        RAISE datetime_field_overflow USING MESSAGE = 'the time is outside the years 1970 to 10889 that an ID holds';
    END IF;
    unix_us := ('x' || encode(timestamptz_send(moment), 'hex'))::bit(64)::bigint + 946684800000000;
    RETURN (lpad(to_hex(unix_us / 1000), 12, '0')
        || '7' || lpad(to_hex(unix_us % 1000 * 4096 / 1000), 3, '0')
        || right(encode(uuid_send(gen_random_uuid()), 'hex'), 16))::uuid;
END $$;

-- PostgreSQL would read a `timestamp` in this session's zone, which need not be that of the session that
-- wrote it. These two refuse that type. A literal, a date and now() still go to the functions above.
CREATE OR REPLACE FUNCTION typed_ulid_min_at(moment timestamp) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE datatype_mismatch USING MESSAGE = 'the time has no zone; add the one that it is in, as in '
        'created_at AT TIME ZONE ''UTC'', or for a date, day::timestamp AT TIME ZONE ''UTC''. '
        'Give both bounds of a range the zone, or keep both as dates, as in day and day + 1';
END $$;

CREATE OR REPLACE FUNCTION typed_ulid_generate_at(moment timestamp) RETURNS uuid
LANGUAGE plpgsql VOLATILE STRICT PARALLEL SAFE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RAISE datatype_mismatch USING MESSAGE = 'the time has no zone; add the one that it is in, as in '
        'created_at AT TIME ZONE ''UTC'', or for a date, day::timestamp AT TIME ZONE ''UTC''';
END $$;
