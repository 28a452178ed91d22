mod battleship;
mod couriers;
mod letters;
mod links;
mod playing;
mod seats;
mod support;
