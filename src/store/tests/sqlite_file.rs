//! Looking after a SQLite file.

use super::*;

#[tokio::test]
async fn a_file_too_large_to_scrub_now_is_scrubbed_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let address = open::Address::of_file(&folder.path().join("db"));
    let store = address.open().await.unwrap();
    assert_eq!(store.begin_erasure(ANN, Time(1)).await.unwrap(), Erasure::Finished);
    store.scrub(1).await;
    assert_eq!(store.count("erasures").await, 1);
    assert_eq!(address.open().await.unwrap().count("erasures").await, 0);
}
