//! Computer opponents for Mancala (Kalah).
