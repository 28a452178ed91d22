mod exercises;
mod keeping;
mod node;
mod referee;
mod rules;
