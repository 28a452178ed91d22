mod links;
mod merging;
mod midnight;
mod progress;
mod proofs;
mod sets;
mod slow;
mod support;
