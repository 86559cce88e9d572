fn main() {
    // Whole folders of assets are embedded, which Cargo cannot see for itself.
    println!("cargo::rerun-if-changed=assets");
}
