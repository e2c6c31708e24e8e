//! The `benchseal` command.

/// Generating items makes many small, short-lived values, which this allocator serves faster than most systems' own.
#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    benchseal::run_command_line()
}
