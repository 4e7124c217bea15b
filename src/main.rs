//! The full-screen game and its subcommands.

fn main() -> std::process::ExitCode {
    mastermind::run()
}
