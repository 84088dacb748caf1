//! Checks an owner's Fluent file against the messages that exist. It knows nothing of languages or files.

use std::collections::{BTreeSet, HashMap, HashSet};

use fluent_bundle::FluentResource;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    serializer::serialize,
};

/// Fluent's parser calls itself for each bracket, and has no limit of its own.
const DEEPEST: usize = 50;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadOverride {
    line: usize,
    cause: String,
}

/// The source without the messages that cannot be used, and why each of those cannot.
pub(super) fn check(
    source: &str,
    english: &FluentResource,
    has_message: impl Fn(&str) -> bool,
) -> Result<(String, Vec<BadOverride>), BadOverride> {
    check_depth(source)?;
    let line_ends = Vec::from_iter(source.match_indices('\n').map(|(offset, _)| offset));
    let at = |offset: usize, cause: String| BadOverride {
        line: line_ends.partition_point(|&end| end < offset) + 1,
        cause,
    };
    let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
        let start = errors[0].slice.as_ref().unwrap_or(&errors[0].pos).start;
        at(start, errors[0].kind.to_string())
    })?;
    let offered: HashMap<_, _> = messages(english).collect();
    let terms = HashSet::<_>::from_iter(resource.entries().filter_map(|entry| match entry {
        Entry::Term(term) => Some(format!("-{}", term.id.name)),
        _ => None,
    }));
    let mut skipped_keys = HashSet::new();
    let mut skipped = Vec::new();
    for (key, used) in messages(&resource) {
        let cause = match offered.get(key) {
            None => format!("there is no message called `{key}`"),
            Some(offered) => {
                let is_known = |name: &&String| match name.starts_with('$') {
                    true => offered.contains(*name),
                    false => has_message(name) || terms.contains(*name),
                };
                let Some(unknown) = used.iter().find(|name| !is_known(name)) else { continue };
                format!("`{key}` cannot use `{unknown}`")
            }
        };
        skipped_keys.insert(key);
        // The key is a slice of the parsed text, so its address gives its place.
        skipped.push(at(key.as_ptr().addr() - resource.source().as_ptr().addr(), cause));
    }
    let is_kept = |entry: &&Entry<&str>| match entry {
        Entry::Message(message) => !skipped_keys.contains(message.id.name),
        _ => true,
    };
    let kept = Resource { body: resource.entries().filter(is_kept).cloned().collect() };
    Ok((serialize(&kept), skipped))
}

/// Errs on the deep side: in a message, only a bracket outside quotes closes one.
fn check_depth(source: &str) -> Result<(), BadOverride> {
    let is_in_key = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let mut depth = 0_usize;
    for (line, text) in (1..).zip(source.lines()) {
        let key = text.split_once('=').map_or("", |(key, _)| key.trim_end());
        if key.starts_with(|c: char| c.is_ascii_alphabetic()) && key.chars().all(is_in_key) {
            depth = 0;
        }
        let mut is_quoted = false;
        for c in text.chars() {
            match c {
                '"' => is_quoted = !is_quoted,
                '{' | '(' => depth += 1,
                '}' | ')' if !is_quoted => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > DEEPEST {
                let cause = format!("brackets are nested more than {DEEPEST} deep");
                return Err(BadOverride { line, cause });
            }
        }
    }
    Ok(())
}

/// Each message's key, and the `$variables`, `-terms`, messages and functions that it uses.
pub(super) fn messages(
    resource: &FluentResource,
) -> impl Iterator<Item = (&str, BTreeSet<String>)> {
    resource.entries().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let mut used = BTreeSet::new();
        message.value.iter().for_each(|pattern| collect_pattern(pattern, &mut used));
        Some((message.id.name, used))
    })
}

fn collect_pattern(pattern: &Pattern<&str>, used: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            collect_expression(expression, used);
        }
    }
}

fn collect_expression(expression: &Expression<&str>, used: &mut BTreeSet<String>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|variant| collect_pattern(&variant.value, used));
            selector
        }
    };
    used.insert(match inline {
        InlineExpression::VariableReference { id } => format!("${}", id.name),
        InlineExpression::TermReference { id, .. } => format!("-{}", id.name),
        InlineExpression::MessageReference { id, .. }
        | InlineExpression::FunctionReference { id, .. } => id.name.into(),
        InlineExpression::Placeable { expression } => return collect_expression(expression, used),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => return,
    });
}
