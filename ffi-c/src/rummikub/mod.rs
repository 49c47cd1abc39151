mod game;
mod moves;
mod pieces;
mod solving;
mod tile;
