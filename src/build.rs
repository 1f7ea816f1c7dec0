//! Cargo does not know that the binary embeds this folder, so it is told.

fn main() {
    println!("cargo::rerun-if-changed=puzzles");
}
