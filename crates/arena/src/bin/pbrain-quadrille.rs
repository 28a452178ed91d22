//! `quadrille-arena gomocup`, under the kind of name that Piskvork looks for.

fn main() -> std::process::ExitCode {
    quadrille_arena::brain_main()
}
