//! The root package's build script.

fn main() {
    // Loading libgcc_s takes a tenth of a contest-sized run. Its static form is in every GCC.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-examples=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=examples/support/link.rs");
}
