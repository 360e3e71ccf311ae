//! Matches between Mancala (Kalah) players.
