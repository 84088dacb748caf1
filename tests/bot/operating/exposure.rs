//! What the health port gives away or can be made to do, and who can pose as PostgreSQL.

use std::sync::Arc;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use crate::scene::*;

#[tokio::test]
async fn off_loopback_metrics_need_their_token_and_health_does_not() {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for (address, token, statuses) in [
        ("0.0.0.0:0", "", [404, 404, 404]),
        ("0.0.0.0:0", "sesame", [401, 401, 200]),
        ("127.0.0.1:0", "sesame", [200, 200, 200]),
    ] {
        let env = [("TICTACTOE_HTTP_ADDR", address), ("TICTACTOE_METRICS_TOKEN", token)];
        let mut scene = Scene::with(&env).await;
        scene.bot.logged("every shard is connected").await;
        let line = scene.bot.logged("/healthz").await;
        let origin = format!("http://127.0.0.1:{}", line.rsplit(':').next().unwrap());
        let health = client.get(format!("{origin}/healthz")).send().await.unwrap();
        assert_eq!(health.status(), 200);
        for (given, status) in [None, Some("sesam"), Some("sesame")].into_iter().zip(statuses) {
            let request = client.get(format!("{origin}/metrics"));
            let request = given.into_iter().fold(request, |request, it| request.bearer_auth(it));
            assert_eq!(request.send().await.unwrap().status(), status, "{address} {given:?}");
        }
        scene.end(&[]).await;
        assert!(!scene.bot.log().contains("sesame"));
    }
}

#[tokio::test]
async fn a_public_postgresql_must_prove_its_name_before_it_hears_ours() {
    let identity = rcgen::generate_simple_self_signed(["db.example.com".into()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "ring, which serenity brings, is the only provider")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![identity.cert.der().clone()], key).unwrap();
    let tls = TlsAcceptor::from(Arc::new(config));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut launcher = Launcher::new(&Discord::start().await, PROGRAM);
    std::fs::write(launcher.path("ca.pem"), identity.cert.pem()).unwrap();
    let stranger = rcgen::generate_simple_self_signed(["db.example.com".into()]).unwrap();
    std::fs::write(launcher.path("stranger.pem"), stranger.cert.pem()).unwrap();

    for (host, more, is_trusted) in [
        ("db.example.com", "", false),
        ("db.example.com", "&sslrootcert=ca.pem", true),
        ("other.example.com", "&sslrootcert=ca.pem", false),
        ("db.example.com", "&sslmode=require", true),
        ("other.example.com", "&sslmode=require&sslrootcert=ca.pem", true),
        ("db.example.com", "&sslmode=require&sslrootcert=stranger.pem", false),
        ("postgres.railway.internal", "", true),
    ] {
        // With `hostaddr`, the name is not looked up.
        let url = format!("postgres://me:secret@{host}:{port}/db?hostaddr=127.0.0.1{more}");
        launcher.set("DATABASE_URL", &url);
        let is_greeted = async {
            let (mut client, _) = listener.accept().await?;
            client.read_u64().await?;
            client.write_all(b"S").await?;
            tls.accept(client).await?.read_u32().await
        };
        let ((code, output), greeting) = tokio::join!(launcher.run(&["doctor"], ""), is_greeted);
        assert_eq!((code, greeting.is_ok()), (1, is_trusted), "{url}: {output}");
        assert_eq!(output.contains("sslrootcert=FILE"), !is_trusted, "{url}: {output}");
        assert!(!output.contains("sslmode=prefer"), "{output}");
    }

    launcher.set(
        "DATABASE_URL",
        format!("postgres://db.example.com:{port}/db?hostaddr=127.0.0.1&sslrootcert=no.pem"),
    );
    let offers_tls = async {
        let (mut client, _) = listener.accept().await.unwrap();
        client.write_all(b"S").await.unwrap();
        client
    };
    let ((_, output), _client) = tokio::join!(launcher.run(&[], ""), offers_tls);
    assert_has(&output, "cannot read the file that sslrootcert");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn idle_connections_to_the_health_port_are_closed_and_shut_nobody_out() {
    let mut scene = Scene::with(&[("TICTACTOE_HTTP_ADDR", "0")]).await;
    scene.bot.logged("every shard is connected").await;
    let address = scene.http_addr().await;
    let mut idle = Vec::new();
    for _ in 0..200 {
        let mut socket = TcpStream::connect(&address).await.unwrap();
        socket.write_all(b"GET /healthz HTTP/1.1\r\nHost:").await.unwrap();
        idle.push(socket);
    }
    assert_eq!(scene.health().await, 200);
    let descriptors = std::fs::read_dir(format!("/proc/{}/fd", scene.bot.pid())).unwrap().count();
    assert!(descriptors < 120, "{descriptors}");
    // The newest was not pushed out, so only its time can close it.
    let read = tokio::time::timeout(GIVE_UP, idle[199].read_u8()).await;
    assert!(read.expect("it was left open").is_err());
    scene.end(&[]).await;
}

#[tokio::test]
async fn health_checks_share_one_write() {
    let mut scene = Scene::with(&[("TICTACTOE_HTTP_ADDR", "0")]).await;
    scene.bot.logged("every shard is connected").await;
    scene.sql("CREATE TABLE writes (n); CREATE TRIGGER note AFTER UPDATE ON heartbeats BEGIN INSERT INTO writes VALUES (1); END").await;
    for _ in 0..30 {
        assert_eq!(scene.health().await, 200);
    }
    scene.end(&[]).await;
    assert!(scene.number("SELECT COUNT(*) FROM writes").await < 10);
}
