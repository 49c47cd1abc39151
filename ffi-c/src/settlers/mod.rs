mod board;
mod game;
mod item;
mod player;
mod requirements;
mod resources;
