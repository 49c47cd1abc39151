//! Saves, and games that are made from a view. Both are checked before they are played on.

mod guessing;
mod loading;
mod possible;
mod saved;
mod unseen;
