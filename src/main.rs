//! The `tictactoe-bot` program.

fn main() -> std::process::ExitCode {
    tictactoe_bot::main()
}
