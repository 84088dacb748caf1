//! Reaching PostgreSQL: safely, and not through a transaction pooler.

use std::{io::ErrorKind, net::IpAddr};

use anyhow::{Context, Result, anyhow, ensure};
use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, Row,
    postgres::{PgConnectOptions, PgDatabaseError, PgPoolOptions, PgSslMode},
};

use super::{
    CONNECT_TIME, FORMAT, MIGRATIONS, POSTGRES_CONNECTIONS, Unreachable, migration_error, plainly,
};
use crate::store::{Database, Store, WAIT, pseudonyms::Key};

/// No wait is without end: for a row that another session has locked, or for a process that has
/// frozen in a transaction. They are set once connected, since a pooler refuses them as parameters.
const TIMEOUTS: &str = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s'";

/// No public authority certifies a name that ends so.
const PRIVATE_DOMAINS: [&str; 9] =
    ["localhost", "localdomain", "local", "lan", "arpa", "internal", "private", "svc", "flycast"];

/// Verifies the certificate of a public host, unless the owner has chosen an `sslmode`. As in
/// libpq, `require` verifies who signed it once the owner has named a signer.
pub fn options(url: &str) -> sqlx::Result<PgConnectOptions> {
    // PgBouncer refuses that parameter, which matters only to numbers that are sent as text.
    let options =
        url.parse::<PgConnectOptions>()?.extra_float_digits(None).disable_statement_logging();
    let is_set = |variable: &str, names: &[&str]| {
        let mut parameters = url.split(['?', '&']).skip(1).filter_map(|text| text.split_once('='));
        std::env::var_os(variable).is_some() || parameters.any(|(name, _)| names.contains(&name))
    };
    let has_mode = is_set("PGSSLMODE", &["sslmode", "ssl-mode"]);
    let has_signer = is_set("PGSSLROOTCERT", &["sslrootcert", "ssl-root-cert", "ssl-ca"]);
    let is_public = options.get_socket().is_none() && !is_private(options.get_host());
    let mode = match options.get_ssl_mode() {
        _ if is_public && !has_mode => PgSslMode::VerifyFull,
        PgSslMode::Require if has_signer => PgSslMode::VerifyCa,
        mode => mode,
    };
    Ok(options.ssl_mode(mode))
}

pub async fn connect(options: &PgConnectOptions) -> Result<Store> {
    let mut first = options.connect().await.map_err(plainly)?;
    MIGRATIONS.run(&mut first).await.map_err(migration_error)?;
    first.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(WAIT * 2)
        .after_connect(|db, _| Box::pin(async { db.execute(TIMEOUTS).await.map(drop) }));
    Ok(Store::new(
        Database::Postgres(pool.connect_lazy_with(options.clone())),
        None,
        Key::default(),
    ))
}

/// Whether the server is away, starting, stopping or full.
pub fn can_pass(error: &sqlx::Error) -> bool {
    match error {
        // That kind is a certificate's failure.
        sqlx::Error::Io(error) => error.kind() != ErrorKind::InvalidData,
        sqlx::Error::Database(cause) => {
            cause.try_downcast_ref::<PgDatabaseError>().is_some_and(|cause| {
                ["08", "53", "57P"].iter().any(|class| cause.code().starts_with(class))
            })
        }
        _ => false,
    }
}

/// Every start needs to be allowed this, since it looks for migrations to apply.
pub async fn check_writable(options: &PgConnectOptions) -> Result<()> {
    let mut db = options.connect().await.map_err(|error| refused(error, options))?;
    let probe = db.execute("BEGIN; CREATE TABLE tictactoe_probe (id BIGINT); ROLLBACK").await;
    probe.map(drop).map_err(plainly).with_context(|| {
        let role = options.get_username();
        format!("the role {role} cannot create tables. Make it the database's owner, or run GRANT CREATE ON SCHEMA public TO {role}")
    })
}

/// By its name alone: whoever could pose as the server could also forge its address.
fn is_private(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>().map(|ip| ip.to_canonical()) {
        Ok(IpAddr::V4(ip)) => {
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_loopback()
                || ip.is_unspecified()
                || ip.is_private()
                || ip.is_link_local()
                || is_shared
        }
        Ok(IpAddr::V6(ip)) => {
            ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local()
        }
        Err(_) => host.trim_end_matches('.').rsplit_once('.').is_none_or(|(_, domain)| {
            host.starts_with('/') || PRIVATE_DOMAINS.contains(&&*domain.to_lowercase())
        }),
    }
}

/// The stored format's number.
pub async fn inspect(options: &PgConnectOptions) -> Result<i64> {
    let format = async {
        let mut db = options.connect().await.map_err(|error| refused(error, options))?;
        let mut other = options.connect().await.map_err(|error| refused(error, options))?;
        // A transaction pooler lends one backend to both connections, or several to one.
        let first = backend(&mut db).await?;
        ensure!(
            backend(&mut db).await? == first && backend(&mut other).await? != first,
            pooled(options)
        );
        let format = async {
            other.close().await?;
            let is_set_up =
                sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL")
                    .fetch_one(&mut db)
                    .await?;
            let format =
                if is_set_up { sqlx::query_scalar(FORMAT).fetch_one(&mut db).await? } else { 0 };
            db.close().await.map(|()| format)
        };
        format.await.map_err(plainly)
    };
    tokio::time::timeout(CONNECT_TIME, format).await.map_err(|_| Unreachable("no answer".into()))?
}

/// Prepares no statement, which some poolers would mix up.
async fn backend(db: &mut PgConnection) -> Result<i32> {
    let row = sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(db).await.map_err(plainly)?;
    Ok(row.try_get(0)?)
}

fn pooled(options: &PgConnectOptions) -> String {
    // Neon names its pooler so.
    let direct = match options.get_host().split_once("-pooler.") {
        Some((name, domain)) => format!("at {name}.{domain}"),
        None => "usually on port 5432".into(),
    };
    format!(
        "it is behind a transaction pooler, such as PgBouncer or Supabase's port 6543, which cannot hold the bot's locks. Connect directly to PostgreSQL, {direct}, or through a session pooler"
    )
}

fn refused(error: sqlx::Error, options: &PgConnectOptions) -> anyhow::Error {
    let cause = error.to_string();
    let is_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    if let sqlx::Error::Io(error) = &error
        && matches!(
            error.kind(),
            ErrorKind::NotFound | ErrorKind::PermissionDenied | ErrorKind::IsADirectory
        )
        && !is_socket
    {
        return anyhow!("cannot read the file that sslrootcert, sslcert or sslkey names: {error}");
    }
    if cause.contains("does not support TLS") {
        return anyhow!(
            "{cause}. Turn TLS on there or, only on a network that you trust, add ?sslmode=disable to database_url"
        );
    }
    if matches!(error, sqlx::Error::Tls(_)) || cause.contains("certificate") {
        return anyhow!(
            "{cause}. Add ?sslrootcert=FILE to database_url, with your provider's certificate. If it gives none, ?sslmode=require encrypts without checking who answers"
        );
    }
    plainly(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_verified(address: &str) -> bool {
        let options = options(&format!("postgres://bot:secret@{address}")).unwrap();
        matches!(options.get_ssl_mode(), PgSslMode::VerifyFull)
    }

    #[test]
    fn only_a_public_host_with_no_sslmode_is_verified() {
        for address in [
            "db.example.com/games",
            "DB.EXAMPLE.COM./games?sslrootcert=ca.pem",
            "internal.example.com/sslmode=disable",
            "203.0.113.7/games",
            "[2001:db8::1]/games",
            "localhost/games?host=db.example.com",
        ] {
            assert!(is_verified(address), "{address}");
        }
        for address in [
            "db.example.com/games?sslmode=require",
            "db.example.com/games?application_name=bot&sslmode=prefer",
            "localhost/games",
            "db/games",
            "postgres.railway.internal/games",
            "db.games.svc.cluster.local/games",
            "127.0.0.1/games",
            "172.17.0.2/games",
            "100.100.1.1/games",
            "[::1]/games",
            "[fdaa::3]/games",
            "%2Frun%2Fpostgresql.d/games",
        ] {
            assert!(!is_verified(address), "{address}");
        }
    }

    #[test]
    fn the_direct_address_of_a_pooler_is_named_where_it_is_known() {
        let options = options("postgres://ep-1-pooler.eu.example.com/games").unwrap();
        assert!(pooled(&options).contains("at ep-1.eu.example.com,"));
    }
}
