mod links;
mod progress;
mod proofs;
mod sets;
mod slow;
mod support;
