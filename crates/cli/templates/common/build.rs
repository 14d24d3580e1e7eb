fn main() {
    // Without this, cargo embeds a changed asset but misses a new one.
    println!("cargo::rerun-if-changed=assets");
}
