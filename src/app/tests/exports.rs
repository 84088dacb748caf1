//! Exports that are too large to answer with at once.

use futures_util::FutureExt;

use super::*;

#[tokio::test(start_paused = true)]
async fn large_exports_go_one_at_a_time() {
    let world = World::new().await;
    let process = world.start().await;
    let exports = &process.app.exports;
    let first = exports.permit().await.unwrap();
    let mut second = std::pin::pin!(exports.permit());
    assert!((&mut second).now_or_never().is_none());
    drop(first);
    assert!(second.await.is_ok());
}
