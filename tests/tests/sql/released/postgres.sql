-- typed-ulid's functions for PostgreSQL 14 or newer. They need no extension.
-- A prefix is given without its `_`; '' stands for none. Text is Crockford's base32.

-- typed_ulid_to_uuid('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', 'ord')
CREATE OR REPLACE FUNCTION typed_ulid_to_uuid(id text, prefix text) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    head text := CASE prefix WHEN '' THEN '' ELSE prefix || '_' END;
    suffix text COLLATE "C" := substr(id, length(head) + 1);
    bits varbit := B'';
    hex text := '';
BEGIN
    IF right(prefix, 1) = '_' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'invalid prefix: give it without its last `_`';
    ELSIF NOT starts_with(id COLLATE "C", head) OR strpos(suffix, '_') > 0 THEN
        RAISE invalid_text_representation USING MESSAGE = CASE prefix
            WHEN '' THEN 'invalid ID: expected no prefix'
            ELSE format('invalid ID: expected prefix `%s`', head) END;
    ELSIF suffix !~ '^[0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{26}$' THEN
        RAISE invalid_text_representation USING MESSAGE = 'invalid ID: expected 26 Crockford characters';
    ELSIF left(suffix, 1) > '7' THEN
        RAISE invalid_text_representation USING MESSAGE = 'invalid ID: the value needs more than 128 bits';
    END IF;
    suffix := upper(suffix);
    FOR place IN 1..26 LOOP
        bits := bits || (strpos('0123456789ABCDEFGHJKMNPQRSTVWXYZ', substr(suffix, place, 1)) - 1)::bit(5);
    END LOOP;
    FOR half IN 0..1 LOOP
        hex := hex || lpad(to_hex(substring(bits FROM 3 + 64 * half FOR 64)::bit(64)::bigint), 16, '0');
    END LOOP;
    RETURN hex::uuid;
END $$;

-- typed_ulid_from_uuid(id, 'ord'). For a lower-case format, put lower() around it.
CREATE OR REPLACE FUNCTION typed_ulid_from_uuid(id uuid, prefix text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    bits varbit := B'00' || ('x' || encode(uuid_send(id), 'hex'))::bit(128);
    result text := CASE prefix WHEN '' THEN '' ELSE prefix || '_' END;
BEGIN
    IF prefix COLLATE "C" !~ '^([a-z]([a-z0-9_]{0,61}[a-z0-9])?)?$' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'invalid prefix: expected one like `ord`';
    END IF;
    FOR place IN 0..25 LOOP
        result := result || substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ',
                                   substring(bits FROM 1 + 5 * place FOR 5)::bit(5)::integer + 1, 1);
    END LOOP;
    RETURN result;
END $$;

-- When the ID was made. Seconds and milliseconds are apart because together they outgrow a float.
CREATE OR REPLACE FUNCTION typed_ulid_time(id uuid) RETURNS timestamptz
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    unix_ms bigint := ('x' || encode(uuid_send(id), 'hex'))::bit(48)::bigint;
BEGIN
    RETURN to_timestamp(unix_ms / 1000) + unix_ms % 1000 * interval '1 millisecond';
END $$;

-- The lowest ID of a time: WHERE id >= typed_ulid_min_at('2021-01-25Z')
CREATE OR REPLACE FUNCTION typed_ulid_min_at(moment timestamptz) RETURNS uuid
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    unix_ms numeric := floor(extract(epoch FROM moment) * 1000);
BEGIN
    IF unix_ms NOT BETWEEN 0 AND 281474976710655 THEN
        RAISE datetime_field_overflow USING MESSAGE = 'the time is outside the years 1970 to 10889 that an ID holds';
    END IF;
    RETURN rpad(lpad(to_hex(unix_ms::bigint), 12, '0'), 32, '0')::uuid;
END $$;

-- A new ID for a column default. It is also a version 7 UUID, so it suits every ID type.
-- 12 bits hold the fraction of the millisecond, and 62 are random.
CREATE OR REPLACE FUNCTION typed_ulid_generate() RETURNS uuid
LANGUAGE plpgsql VOLATILE PARALLEL SAFE AS $$
DECLARE
    unix_us bigint := extract(epoch FROM clock_timestamp()) * 1000000;
BEGIN
    RETURN (lpad(to_hex(unix_us / 1000), 12, '0')
        || '7' || lpad(to_hex(unix_us % 1000 * 4096 / 1000), 3, '0')
        || right(encode(uuid_send(gen_random_uuid()), 'hex'), 16))::uuid;
END $$;
