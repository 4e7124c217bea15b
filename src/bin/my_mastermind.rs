//! The classic exercise, played over standard input.

fn main() -> std::process::ExitCode {
    mastermind::run_classic()
}
