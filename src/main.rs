fn main() {
    quadrille::start();
}
