//! Makes the stand-in answer to the name discord.com, as an HTTPS proxy with its own certificate.

use std::sync::Arc;

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, copy_bidirectional},
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};

use super::Discord;

impl Discord {
    /// The proxy's URL, and the certificate to trust. It connects to nothing but the stand-in.
    pub async fn tunnel(&self) -> (String, String) {
        let identity = rcgen::generate_simple_self_signed(["discord.com".into()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is the provider that serenity brings")]
        let provider = Arc::new(ring::default_provider());
        let config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![identity.cert.der().clone()], key);
        let tls = TlsAcceptor::from(Arc::new(config.unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let address = self.address;
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let tls = tls.clone();
                tokio::spawn(async move {
                    let mut client = BufReader::new(client);
                    let mut head = String::new();
                    while !head.ends_with("\r\n\r\n") && client.read_line(&mut head).await? > 0 {}
                    assert!(head.starts_with("CONNECT discord.com:443 "), "{head}");
                    client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
                    copy_bidirectional(
                        &mut tls.accept(client).await?,
                        &mut TcpStream::connect(address).await?,
                    )
                    .await
                });
            }
        });
        (url, identity.cert.pem())
    }
}
