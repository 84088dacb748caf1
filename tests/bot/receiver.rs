//! Another program that takes the bot's webhooks, and checks them with the `standardwebhooks` crate.

use std::{net::SocketAddr, time::Duration};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri},
};
use serde_json::Value;
use tokio::{net::TcpSocket, sync::watch};

use crate::scene::*;

const SECRET: &str = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";

#[derive(Clone, Debug)]
pub struct Delivery {
    pub path: String,
    pub id: String,
    pub event: Value,
    /// What it was answered with: 401 if its signature is wrong.
    pub status: u16,
}

pub struct Receiver {
    address: SocketAddr,
    /// Until it listens, connections to it are refused.
    socket: Option<TcpSocket>,
    status: watch::Sender<u16>,
    deliveries: watch::Sender<Vec<Delivery>>,
}

impl Receiver {
    pub fn down() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self {
            address: socket.local_addr().unwrap(),
            socket: Some(socket),
            status: watch::Sender::default(),
            deliveries: watch::Sender::default(),
        }
    }

    /// A bot that sends its events here.
    pub async fn scene(&self, env: &[(&str, &str)]) -> Scene {
        let url = format!("http://{}/hook", self.address);
        let own = [("TICTACTOE_WEBHOOK_URL", &*url), ("TICTACTOE_WEBHOOK_SECRET", SECRET)];
        Scene::with(&[&own, env].concat()).await
    }

    pub fn answer_with(&mut self, status: u16) {
        self.status.send_replace(status);
        let Some(socket) = self.socket.take() else { return };
        let status = self.status.clone();
        let deliveries = self.deliveries.clone();
        let take = move |uri: Uri, headers: HeaderMap, body: Bytes| {
            assert_has(headers["user-agent"].to_str().unwrap(), "tictactoe-bot/");
            let verdict = standardwebhooks::Webhook::new(SECRET).unwrap().verify(&body, &headers);
            let status = if verdict.is_ok() { *status.borrow() } else { 401 };
            let delivery = Delivery {
                path: uri.path().into(),
                id: headers["webhook-id"].to_str().unwrap().into(),
                event: serde_json::from_slice(&body).unwrap(),
                status,
            };
            deliveries.send_modify(|all| all.push(delivery));
            std::future::ready((StatusCode::from_u16(status).unwrap(), [("location", "/moved")]))
        };
        let listener = socket.listen(64).unwrap();
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
    }

    /// Every delivery so far, once they satisfy `check`.
    pub async fn until(&self, check: impl Fn(&[Delivery]) -> bool) -> Vec<Delivery> {
        let mut changes = self.deliveries.subscribe();
        let waiting = changes.wait_for(|all| check(all));
        let has_come = tokio::time::timeout(Duration::from_secs(40), waiting).await.is_ok();
        let all = self.deliveries.borrow().clone();
        assert!(has_come, "only {all:#?}");
        all
    }

    /// The data of the first accepted event that satisfies `check`.
    pub async fn event(&self, check: impl Fn(&Value) -> bool) -> Value {
        let is_wanted = |delivery: &Delivery| delivery.status == 200 && check(&delivery.event);
        let all = self.until(|all| all.iter().any(is_wanted)).await;
        all.into_iter().find(is_wanted).unwrap().event["data"].take()
    }
}
