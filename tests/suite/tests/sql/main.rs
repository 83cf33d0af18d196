//! The SQL functions and the SQL that the manual prints, on real servers.
//!
//! `Server::Mysql` is MariaDB too, unless `scripts/test.sh` is given `--mysql`.

#[cfg(feature = "servers")]
mod bare_keys;
#[cfg(feature = "servers")]
mod console;
#[cfg(feature = "servers")]
mod coverage;
#[cfg(feature = "servers")]
mod fill_dangers;
#[cfg(feature = "servers")]
mod fixtures;
#[cfg(feature = "servers")]
mod install;
#[cfg(feature = "servers")]
mod json_columns;
#[cfg(feature = "servers")]
mod mysql_functions;
#[cfg(feature = "servers")]
mod other_formats;
#[cfg(feature = "servers")]
mod postgres_functions;
#[cfg(feature = "servers")]
mod ranges;
#[cfg(feature = "servers")]
mod refusals;
#[cfg(feature = "servers")]
mod schemas;
#[cfg(feature = "servers")]
mod text_columns;
#[cfg(feature = "servers")]
mod times;
#[cfg(feature = "servers")]
mod zones;

#[cfg(not(feature = "servers"))]
#[test]
#[ignore = "needs the `servers` feature; run scripts/test.sh"]
fn the_sql_runs_on_real_servers() {
    panic!("the `servers` feature is off; run scripts/test.sh");
}
