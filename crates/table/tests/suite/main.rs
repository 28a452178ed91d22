mod backups;
#[path = "../common/battles.rs"]
mod battles;
mod commands;
mod dates;
mod fleets;
mod ladder;
mod links;
mod privacy;
mod results;
mod saves;
mod support;
mod tables;
