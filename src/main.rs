//! The `tictactoe-bot` program.

/// serenity allocates heavily as it parses each event, and the system's allocator took a third of a press.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tictactoe_bot::main()
}
