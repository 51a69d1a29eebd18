//! Links the examples so that they start sooner.

fn main() {
    let setting = |name: &str| std::env::var(name).unwrap_or_default();
    let loads_libgcc = setting("TARGET").ends_with("-linux-gnu")
        && !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    // Loading libgcc_s takes a tenth of a contest-sized run. Its static form comes with GCC.
    if loads_libgcc {
        println!("cargo::rustc-link-arg-examples=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
