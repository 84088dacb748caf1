//! An HTTP server that cannot use up the descriptors which the bot needs for Discord.

use std::{collections::VecDeque, convert::Infallible, time::Duration};

use futures_util::FutureExt;
use hyper::{Request, Response, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::TcpListener,
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::retry;

/// One more closes the oldest, so that idle connections cannot shut a health check out.
const MOST_CONNECTIONS: usize = 64;
/// For a request's headers to arrive.
const REQUEST_TIME: Duration = Duration::from_secs(5);
/// Longer than a write to the database can take.
const CONNECTION_TIME: Duration = Duration::from_secs(20);

/// Answers one request on each connection.
pub async fn serve<F>(
    listener: TcpListener,
    answer: impl Fn(Request<Incoming>) -> F + Clone + Send + 'static,
) where
    F: Future<Output = Response<String>> + Send + 'static,
{
    let mut http = http1::Builder::new();
    http.keep_alive(false).timer(TokioTimer::new()).header_read_timeout(REQUEST_TIME);
    let mut open = VecDeque::<JoinHandle<()>>::new();
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            sleep(retry::backoff(1)).await;
            continue;
        };
        open.retain(|connection| !connection.is_finished());
        if open.len() == MOST_CONNECTIONS
            && let Some(oldest) = open.pop_front()
        {
            oldest.abort();
            oldest.await.ok();
        }
        let answer = answer.clone();
        let service = service_fn(move |request| answer(request).map(Ok::<_, Infallible>));
        let served = http.serve_connection(TokioIo::new(socket), service);
        open.push_back(tokio::spawn(timeout(CONNECTION_TIME, served).map(drop)));
    }
}
