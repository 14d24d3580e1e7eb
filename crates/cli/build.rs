//! Has cargo notice a new file among the templates, which are embedded.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
