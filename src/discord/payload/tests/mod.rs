//! No field that the bot does not use can change what it reads.

mod samples;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use serde_json::{Value, json};

use super::{Bits, read};
use samples::{Sample, samples};

/// A field is deleted, or gets one of these: null, each other type, and numbers out of range.
fn changes() -> Vec<Option<Value>> {
    let values = json!([
        null,
        true,
        "text",
        0.5,
        [],
        [[]],
        {},
        -1,
        99_999,
        u64::MAX,
        "99999999999999999999"
    ]);
    values.as_array().unwrap().iter().cloned().map(Some).chain([None]).collect()
}

/// The JSON pointer of each field, however deep.
fn fields(value: &Value, path: &str) -> Vec<String> {
    let below = |(step, inner): (String, &Value)| {
        let path = format!("{path}/{step}");
        let own = value.is_object().then(|| path.clone());
        own.into_iter().chain(fields(inner, &path))
    };
    let named = value.as_object().into_iter().flatten().map(|(name, inner)| (name.clone(), inner));
    let listed = value
        .as_array()
        .into_iter()
        .flatten()
        .zip(0..)
        .map(|(inner, index)| (format!("{index}"), inner));
    named.chain(listed).flat_map(below).collect()
}

fn change(payload: &mut Value, field: &str, to: Option<Value>) {
    let (parent, name) = field.rsplit_once('/').unwrap();
    // An earlier change may have taken the parent away.
    if let Some(parent) = payload.pointer_mut(parent).and_then(Value::as_object_mut) {
        parent.remove(name);
        parent.extend(to.map(|to| (name.into(), to)));
    }
}

impl Sample {
    fn unused(&self) -> Vec<String> {
        let mut unused = fields(&self.payload, "");
        unused.retain(|field| {
            !self.used().any(|used| format!("{used}/").starts_with(&format!("{field}/")))
        });
        unused
    }

    fn read_with(&self, changes: impl IntoIterator<Item = (String, Option<Value>)>) -> String {
        let mut payload = self.payload.clone();
        changes.into_iter().for_each(|(field, to)| change(&mut payload, &field, to));
        (self.read)(&payload)
    }
}

#[test]
fn no_change_to_one_unused_field_is_noticed() {
    for sample in samples() {
        let whole = sample.read_with([]);
        assert!(!whole.contains("Unreadable") && whole != "Ignored", "{whole}");
        for field in sample.unused() {
            for to in changes() {
                let read = sample.read_with([(field.clone(), to.clone())]);
                assert_eq!(read, whole, "with {field} as {to:?}");
            }
        }
    }
}

/// Otherwise the other tests would spare a field that the bot could do without.
#[test]
fn each_field_that_is_listed_as_used_is_read() {
    for sample in samples() {
        for field in sample.used() {
            let differs = |to| sample.read_with([(field.clone(), to)]) != sample.read_with([]);
            assert!(changes().into_iter().any(differs), "{field} of {}", sample.payload);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn no_change_to_many_unused_fields_is_noticed(picks in prop::collection::vec((any::<Index>(), select(changes())), 2..12)) {
        for sample in samples() {
            let unused = sample.unused();
            let picked = picks.iter().map(|(field, to)| (field.get(&unused).clone(), to.clone()));
            prop_assert_eq!(sample.read_with(picked), sample.read_with([]));
        }
    }
}

#[test]
fn a_wrong_field_is_named_by_its_path_and_never_by_its_value() {
    let [command, press, ..] = &samples()[..] else { panic!("no samples") };
    for (sample, field, to, path) in [
        (press, "/member/user/id", Some(json!("secret")), "member.user.id"),
        (press, "/message/id", None, "message.id"),
        (press, "/data/custom_id", None, "data.custom_id"),
        (press, "/member", None, "member"),
        (command, "/data/options/1/name", Some(json!(["secret"])), "data.options[].name"),
        (
            command,
            "/data/resolved/users/22/bot",
            Some(json!("secret")),
            "data.resolved.users.*.bot",
        ),
    ] {
        let read = sample.read_with([(field.into(), to)]);
        let named = format!("payload: \"INTERACTION_CREATE\", field: \"{path}\"");
        assert!(read.contains(&named) && !read.contains("secret"), "{read}");
    }
}

#[test]
fn permissions_past_64_bits_keep_those_that_the_bot_knows() {
    let number = format!("\"{}\"", (1_u128 << 70) + 2048);
    let Bits(permissions) = read(number.as_bytes(), String::new).unwrap();
    assert_eq!(permissions.bits(), 2048);
}

#[test]
fn a_server_with_an_unreadable_thread_still_arrives() {
    let server = samples().into_iter().find(|sample| sample.payload["threads"].is_array()).unwrap();
    let read = server.read_with([("/threads/0/thread_metadata/archived".into(), None)]);
    assert!(
        read.starts_with("ServerCreated") && read.contains("thread_metadata.archived"),
        "{read}"
    );
}
