mod battleship;
mod couriers;
mod imports;
mod letters;
mod links;
mod playing;
mod seats;
mod support;
