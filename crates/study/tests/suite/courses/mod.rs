mod battleship;
mod claims;
mod mistakes;
mod outlines;
mod progress;
mod proofs;
mod themes;
