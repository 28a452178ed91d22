mod backups;
mod daily;
mod fleets;
mod links;
mod results;
mod saves;
mod support;
mod tables;
