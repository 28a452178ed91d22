mod left_out;
mod records;
mod saved;
mod support;
mod tree;
