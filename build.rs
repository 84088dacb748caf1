//! Rebuilds when a migration is added, which `sqlx::migrate!` cannot ask for itself.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
