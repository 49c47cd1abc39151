mod tile;
