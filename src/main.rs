//! The `benchseal` command.

fn main() -> std::process::ExitCode {
    benchseal::run_command_line()
}
