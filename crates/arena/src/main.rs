fn main() -> std::process::ExitCode {
    quadrille_arena::main()
}
