//! With `QUADRILLE_SPLIT` set, prepares the app to be cut into chunks by `crates/site`.

fn main() {
    println!("cargo::rerun-if-env-changed=QUADRILLE_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if std::env::var_os("QUADRILLE_SPLIT").is_some() {
        println!("cargo::rustc-cfg=split");
        // The cut follows the linker's own record of what refers to what.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
