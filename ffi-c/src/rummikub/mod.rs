mod game;
mod moves;
mod pictures;
mod pieces;
mod solving;
mod tile;
