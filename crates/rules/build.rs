fn main() {
    // The whole folder is embedded, which Cargo cannot see for itself.
    println!("cargo::rerun-if-changed=../../assets/levels");
}
