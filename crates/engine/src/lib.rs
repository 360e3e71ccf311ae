//! Search and perfect play for Mancala (Kalah).
