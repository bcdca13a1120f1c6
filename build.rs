//! Levels and assets are built in by folder, so a new file there must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets");
}
