//! The `pegstudio` program.

fn main() -> std::process::ExitCode {
    pegstudio::run()
}
