//! Whether the PostgreSQL type in `sqlx(type_name = "...")` can hold the store's form.
//!
//! Any name that is not built in may be a domain, and is left to the server.

use syn::LitStr;
use ulid_core::__private::Store;

use crate::mistakes::Mistakes;

const TEXT_TYPES: &str = "text,varchar,character varying,bpchar,char,character,citext";

const OTHER_BUILT_IN_TYPES: &str = "uuid,bytea,name,\"char\",unknown,bool,boolean,smallint,int,integer,bigint,\
    int2,int4,int8,serial,smallserial,bigserial,oid,real,float,float4,float8,double precision,numeric,decimal,\
    money,date,time,timetz,timestamp,timestamptz,timestamp with time zone,timestamp without time zone,\
    time with time zone,time without time zone,interval,json,jsonb,jsonpath,xml,bit,varbit,bit varying,inet,\
    cidr,macaddr,macaddr8,point,line,lseg,box,path,polygon,circle,tsvector,tsquery,record";

pub(super) fn check(literal: &LitStr, store: Store, holds_base62: bool, mistakes: &mut Mistakes) {
    let name: String = plain_name(literal);
    let is_among = |types: &str| types.split(',').any(|known| known == name);
    let (fitting, usual): (&str, &str) = match store {
        Store::Native => ("uuid", "uuid"),
        Store::Bytes => ("bytea", "bytea"),
        _ => (TEXT_TYPES, "text"),
    };
    let problem: String = if name.is_empty() {
        "`type_name` cannot be empty".into()
    } else if literal.value().trim_end().ends_with(']') {
        "`type_name` is the type of one ID, and that of an array follows from it".into()
    } else if holds_base62 && is_citext(literal) {
        "`citext` ignores case, so it would take two base62 IDs for the same".into()
    } else if !is_among(fitting) && (is_among(TEXT_TYPES) || is_among(OTHER_BUILT_IN_TYPES)) {
        format!(
            "`{name}` does not hold what `store = \"{}\"` writes",
            store.name()
        )
    } else {
        return;
    };
    mistakes.at(
        literal,
        format!("{problem}; write \"{usual}\", or the name of a domain over it"),
    );
}

/// Whether the name is `citext`, with any schema before it, as in `extensions.citext`. The extension can be installed
/// in any schema.
pub(super) fn is_citext(literal: &LitStr) -> bool {
    plain_name(literal).rsplit('.').next() == Some("citext")
}

/// The name in lower case, as PostgreSQL folds it, and without the system schema or a length. For example,
/// `pg_catalog.VARCHAR(30)` gives `varchar`.
fn plain_name(literal: &LitStr) -> String {
    let folded: String = literal.value().to_ascii_lowercase();
    let name: &str = folded.split('(').next().unwrap_or_default().trim();
    name.trim_start_matches("pg_catalog.").to_owned()
}
