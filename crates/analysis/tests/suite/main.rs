mod records;
mod support;
mod tree;
