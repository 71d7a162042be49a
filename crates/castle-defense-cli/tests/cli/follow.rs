//! Following a program's own game.
